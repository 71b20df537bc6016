import pytest

from retentive.models.local_curator import is_english


@pytest.mark.parametrize(
    "text",
    [
        "",
        "ok",
        "vegan, no nuts",
        "I live in Los Angeles",
        "Đào lives in Łódź",
        "My name is 王伟 and I like tea",
        "I love café au lait",
    ],
)
def test_english(text):
    assert is_english(text)


@pytest.mark.parametrize(
    "text",
    [
        "Vivo en Madrid con mi hermana",
        "Ich wohne jetzt in Bremen",
        "Je suis végétarienne",
        "Eu moro em Lisboa",
        "Я живу в Москве",
        "我住在北京",
    ],
)
def test_other_languages(text):
    assert not is_english(text)
