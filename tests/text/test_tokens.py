"""The default token counter, against counts recorded from o200k_base with tiktoken."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retentive.text.tokens import estimate_tokens

RECORDED = {
    "English": (20, "I moved to Leeds in March and started nights at the hospice, so please keep the dinners quick."),
    "German": (22, "Kannst du mir eine kurze Absage für den Termin am Donnerstag schreiben? Ich bin leider erkältet."),
    "French": (18, "Je travaille de nuit depuis février, et ma fille est allergique aux cacahuètes."),
    "Spanish": (20, "Mi hermana se mudó a Sevilla en marzo y todavía no he encontrado un día para visitarla."),
    "Polish": (26, "W przyszłym miesiącu przeprowadzam się do Gdańska, więc muszę wypowiedzieć umowę najmu."),
    "Turkish": (23, "Gelecek ay Ankara'ya taşınıyorum, bu yüzden kira sözleşmesini iptal etmem gerekiyor."),
    "Vietnamese": (23, "Tháng sau tôi chuyển đến Đà Nẵng nên cần tìm một căn hộ gần trường của con gái."),
    "Finnish": (27, "Muutan ensi kuussa Tampereelle, joten minun täytyy irtisanoa vuokrasopimus tällä viikolla."),
    "Czech": (29, "Příští měsíc se stěhuji do Brna, takže musím vypovědět nájemní smlouvu."),
    "Indonesian": (18, "Bulan depan saya pindah ke Bandung, jadi saya perlu mencari rumah dekat sekolah anak."),
    "Swahili": (25, "Mwezi ujao nitahamia Mombasa, kwa hiyo ninahitaji nyumba karibu na shule ya binti yangu."),
    "Russian": (21, "У сестры аллергия на орехи, посоветуй что-нибудь простое на ужин."),
    "Ukrainian": (27, "Наступного місяця я переїжджаю до Львова, тому треба знайти квартиру біля школи."),
    "Greek": (28, "Τον επόμενο μήνα μετακομίζω στη Θεσσαλονίκη και ψάχνω σπίτι κοντά στο σχολείο."),
    "Arabic": (25, "سأنتقل إلى عمّان في الشهر القادم، وأحتاج إلى شقة قريبة من مدرسة ابنتي."),
    "Persian": (22, "خواهرم به بادام زمینی حساسیت دارد، برای شام چه چیزی پیشنهاد می\u200cکنی؟"),
    "Hebrew": (23, "בחודש הבא אני עוברת לחיפה, ואני צריכה דירה קרובה לבית הספר של הבת שלי."),
    "Hindi": (24, "अगले महीने मैं जयपुर जा रही हूँ, इसलिए बेटी के स्कूल के पास घर ढूँढना है।"),
    "Bengali": (26, "আগামী মাসে আমি চট্টগ্রামে চলে যাচ্ছি, তাই মেয়ের স্কুলের কাছে একটা বাসা দরকার।"),
    "Tamil": (29, "என் தங்கைக்கு வேர்க்கடலை ஒவ்வாமை உள்ளது, இரவு உணவுக்கு எளிதாக என்ன செய்யலாம்?"),
    "Telugu": (27, "వచ్చే నెలలో నేను హైదరాబాద్ వెళ్తున్నాను, అందుకే బడి దగ్గర ఒక ఇల్లు కావాలి."),
    "Punjabi": (37, "ਅਗਲੇ ਮਹੀਨੇ ਮੈਂ ਅੰਮ੍ਰਿਤਸਰ ਜਾ ਰਹੀ ਹਾਂ, ਇਸ ਲਈ ਸਕੂਲ ਦੇ ਨੇੜੇ ਘਰ ਚਾਹੀਦਾ ਹੈ।"),
    "Georgian": (22, "მომავალ თვეში ბათუმში გადავდივარ და სკოლასთან ახლოს ბინა მჭირდება."),
    "Armenian": (22, "Հաջորդ ամիս տեղափոխվում եմ Գյումրի, և ինձ դպրոցի մոտ բնակարան է պետք։"),
    "Amharic": (94, "በሚቀጥለው ወር ወደ አዲስ አበባ እሄዳለሁ፣ ትምህርት ቤት አጠገብ ቤት እፈልጋለሁ።"),
    "Khmer": (31, "ខែក្រោយខ្ញុំនឹងផ្លាស់ទៅភ្នំពេញ ហើយត្រូវការផ្ទះនៅជិតសាលារៀន។"),
    "Burmese": (33, "နောက်လမှာ ရန်ကုန်ကို ပြောင်းမယ်၊ ကျောင်းနားမှာ အိမ်တစ်လုံး လိုချင်တယ်။"),
    "Lao": (94, "ເດືອນໜ້າຂ້ອຍຈະຍ້າຍໄປວຽງຈັນ ແລະ ຕ້ອງການເຮືອນໃກ້ໂຮງຮຽນ"),
    "Thai": (25, "เดือนหน้าฉันจะย้ายไปเชียงใหม่ เลยต้องหาบ้านใกล้โรงเรียนของลูกสาว"),
    "Chinese": (21, "我下个月要搬到成都，所以得在女儿的学校附近找一套房子。"),
    "Traditional Chinese": (24, "我下個月要搬到臺中，所以得在女兒的學校附近找一間房子。"),
    "Japanese": (24, "来月大阪に引っ越すので、娘の学校の近くでアパートを探しています。"),
    "Korean": (22, "다음 달에 부산으로 이사해서 딸 학교 근처에 집을 구해야 해요."),
    "code": (22, "def total(rows):\n    return sum(row.price * row.count for row in rows if not row.refunded)\n"),
    "JSON": (35, '{"order": 1190, "status": "lost", "items": [{"sku": "KT-204", "count": 2}], "refund": null}'),
    "URLs": (20, "https://example.org/docs/setup?lang=en&page=2 and ~/projects/billing/src/main.py"),
    "numbers": (39, "1,249.50 + 87.25 = 1,336.75, or 12% of 11139.58; call +44 113 496 0123"),
    "dates": (34, "2026-03-04T19:10:00Z, 04/03/2026, 4 March 2026 at 7:40 pm"),
    "hex": (26, "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b"),
    "base64": (40, "q8Zr1VxKp0LmT7wYbN3sHd9GfJ2uEoAc5RiXvB4yWnQ="),
    "capitals": (16, "PLEASE DO NOT SEND THE INVOICE BEFORE FRIDAY, THE CLIENT IS AWAY"),
    "emoji": (27, "🎉🎉 😂 👍🏽 ❤️ 🙏 🥲 🇵🇹 👩\u200d👩\u200d👧 ✅"),
    "lines": (
        39,
        "- 2026-03-04 · user: I live in Oslo.\n- 2026-03-09 · assistant: I booked the dentist for Friday at 9:30.",
    ),
    "Gujarati": (22, "આવતા મહિને હું સુરત જાઉં છું, એટલે શાળાની નજીક ઘર જોઈએ છે."),
    "Odia": (52, "ଆସନ୍ତା ମାସରେ ମୁଁ କଟକ ଯିବି, ତେଣୁ ସ୍କୁଲ ପାଖରେ ଘର ଦରକାର।"),
    "Sinhala": (33, "ලබන මාසයේ මම කොළඹට යනවා, ඒ නිසා පාසල ළඟ ගෙයක් ඕනේ."),
}


@pytest.mark.parametrize("name", RECORDED)
def test_each_script_is_close(name):
    count, text = RECORDED[name]
    assert 0.8 <= estimate_tokens(text) / count <= 1.3


def test_it_errs_slightly_high():
    counts, texts = zip(*RECORDED.values(), strict=True)
    assert 1.03 <= sum(map(estimate_tokens, texts)) / sum(counts) <= 1.15


def test_nothing_takes_no_tokens():
    assert estimate_tokens("") == 0


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_takes_from_one_token_to_two_for_each_byte(text):
    assert bool(text.strip()) <= estimate_tokens(text) <= 2 * len(text.encode(errors="surrogatepass"))


@given(st.lists(st.sampled_from([text.strip() for _, text in RECORDED.values()]), min_size=1))
def test_lines_add_up(lines):
    assert abs(estimate_tokens("\n".join(lines)) - sum(map(estimate_tokens, lines))) <= len(lines)


@pytest.mark.parametrize("unit", ["a", "A", "Aa", "a-", "7", " ", "\n", "!", "ệ", "я", "語", "🎉"])
def test_a_long_run_is_counted_in_proportion_and_in_linear_time(unit):
    started = time.process_time()
    assert estimate_tokens(unit * 200_000) >= 200_000 / 16
    assert time.process_time() - started < 2
