import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retentive.text.secrets import answers_with_secret, is_secret_name, redact

# Fake keys are put together here, so that no scanner takes them for real ones.
NOISE = "a1B2c3D4" * 5
BEGIN, END = (f"-----{edge} RSA PRIVATE" + " KEY-----" for edge in ("BEGIN", "END"))
PREFIXES = ["sk-", "sk-ant-api03-", "sk_live_", "ghp_", "github_pat_", "glpat-", "xoxb-", "hf_", "rtv_", "AIza"]

SECRETS = [
    *(("use {} here", prefix + NOISE) for prefix in PREFIXES),
    ("id {}.", "AKIA" + "Q7" * 8),
    ("got {}.", ".".join(["eyJ" + NOISE] * 3)),
    ("Authorization: Bearer {}\nAccept: */*", "opaque-value"),
    ('"Authorization": "Basic {}"', "YWRhOnB3=="),
    ("Cookie: {}\nHost: a", "sid=abc; theme=dark"),
    (BEGIN + "\n{}\n" + END, f"{NOISE}\n{NOISE}\nab=="),
    (BEGIN + "\\n{}\\n" + END, f"{NOISE}\\n{NOISE}"),
    (BEGIN + "\n{}\n\nIs that enough?", f"{NOISE}\n{NOISE}"),
    ("postgresql://ada:{}@db.example:5432/app", "p@ss1"),
    ("Server=db;Password={};Database=app", "sunshine"),
    ("https://example.com/?access_token={}&page=2", NOISE),
    ("https://example.com/?sig={}&page=2", NOISE),
    ("https://hooks.slack" + ".com/services/{}", "T01/B02/" + NOISE),
    ("MAIL_PASSWORD={}\nMAIL_PORT=2525", "made-up-value-123"),
    ("db:\n  password: {}\n  port: 5432", "sunshine"),
    ('"apiKey": "{}", "n": 1', 'two \\"words'),
    ("client_secret = '{}'", "with some spaces"),
    (json.dumps('"password": "{}", "port": 1'), "a b c"),
    ("deploy --password {} --verbose", "hunter2"),
    ("curl -s -u ada:{} https://example.com", "sunshine"),
    ("mysql -u root -p{} app", "sunshine"),
    ("my password is {}", "hunter2"),
    ("{} is my password", "hunter2"),
    ("DB_PASS={}", "Xk(9$2mz"),
    ("PASSWORD={}", "my.dotted.words"),
    ("the wifi password for the cabin is: {}.", "Tr0ub4dor"),
    ("I changed my password to {} yesterday", "Blue!Fox"),
    ("My password is {}, don't tell", "sunshine"),
    ('The passphrase is "{}" for now', "the owl is out"),
    ("my password is {}", "correct horse battery staple"),
    ("My API key is {}", NOISE),
    ("My PIN is {}.", "4821"),
    ("CVV {}", "123"),
    ("Your verification code is {}.", "482 913"),
    ("Recovery codes: {}", "a1b2-c3d4, e5f6-a7b8"),
    ("My seed phrase is {}.", " ".join(["apple", "river", "stone"] * 4)),
    ("card {}, expires 12/29", "4111 1111 1111 1111"),
    ("{}", "3782-822463-10005"),
    ("pay with {}.", "5555555555554444"),
]
ORDINARY = [
    "I forgot my password",
    "the password is too short",
    "The password is incorrect.",
    "my password is stored in 1Password",
    "You need a password to continue.",
    "The password is 12 characters long",
    "Password: must be long",
    "2. **Password Hashing**: use a salt",
    "max_tokens=500",
    'password = request.form["password"]',
    'api_key=os.environ["API_KEY"]',
    "connect(password=password, token=self.token)",
    "DB_PASSWORD=${DB_PASSWORD}",
    "token: str",
    'API_KEY=os.getenv("API_KEY")',
    "Set the password to expire.",
    "the key is consistency",
    "The secret is patience.",
    "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
    "123e4567-e89b-12d3-a456-426614174000",
    "order 4111111111111111, parcel ZK-7731-Q, phone +44 20 7946 0958",
    "at 1703505600000",
    "http://localhost:8000/users/ada@example.com",
    "mysql -u root -p app",
    "Connect pin 13 to the LED",
]


@pytest.mark.parametrize(("template", "secret"), SECRETS, ids=[template for template, _ in SECRETS])
def test_only_the_value_goes(template: str, secret: str) -> None:
    assert redact(template.format(secret)) == template.format("[redacted]")


@pytest.mark.parametrize("text", ORDINARY)
def test_ordinary_text_stays(text: str) -> None:
    assert redact(text) == text


@pytest.mark.parametrize("name", ["db_password", "apiKey", "X-Api-Key", "GITHUB_TOKEN", "clientSecret"])
def test_secret_names(name: str) -> None:
    assert is_secret_name(name)


@pytest.mark.parametrize("name", ["max_tokens", "key", "token_count", "password_hint", "author", "bypass", ""])
def test_ordinary_names(name: str) -> None:
    assert not is_secret_name(name)


@pytest.mark.parametrize(
    ("question", "reply", "expected"),
    [
        ("What's your password?", "sunshine", True),
        ("Password:", "hunter2", True),
        ("Please enter the 6-digit code.", "482 913", True),
        ("Can you confirm your PIN?", "Sure, it's 4821.", True),
        ("What is the passphrase?", "purple monkey dishwasher", True),
        ("What's your password?", "I forgot it", False),
        ("Do you have the token?", "Nope", False),
        ("Which password manager do you use?", "Dashlane", False),
        ("What's your postal code?", "90210", False),
    ],
)
def test_answers_with_secret(question: str, reply: str, expected: bool) -> None:
    assert answers_with_secret(question, reply) is expected


pieces = st.sampled_from([*(template.format(secret) for template, secret in SECRETS), *ORDINARY, *" \n\"'=:"])


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(pieces | st.text(max_size=3), max_size=6).map("".join))
def test_redacting_twice_changes_nothing(text: str) -> None:
    once = redact(text)
    assert redact(once) == once
    assert once == text or "[redacted]" in once
