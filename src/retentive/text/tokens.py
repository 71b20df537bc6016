"""The default token counter. It needs no vocabulary, and is fitted to run a little above o200k_base."""

import re
from bisect import bisect
from math import ceil

# What a tokenizer makes about one token of: a Latin word with the mark before it, digits, marks or layout.
_PIECE = re.compile(
    r"(?:[A-Z]|(?<=[A-Za-z])[-_./'(])?[a-zơư\u1e00-\u1eff]{1,7}|[A-Z]{1,4}(?![a-z])"
    r"|[0-9]{1,3}| (?=[0-9])|[!-/:-@\[-`{-~]{1,3}\n?|[ \t\r\n]{2,16}|[\x00-\x1f\x7f]"
)
_RARE_LETTERS, _RARE_COST = "jkqxz", 70  # they mark the Latin languages whose words take more tokens than English
_SCRIPTS = {  # from each code point on, hundredths of a token for a character
    0x0080: 100,  # signs such as £ and ·
    0x00C0: 35,  # accented Latin letters, which also cut their word into pieces
    0x0250: 150,  # phonetic letters and combining accents
    0x0370: 46,  # Greek
    0x0400: 38,  # Cyrillic
    0x0530: 45,  # Armenian, Hebrew, Arabic
    0x0700: 200,  # Syriac, Thaana
    0x0900: 44,  # Devanagari, Bengali
    0x0A00: 72,  # Gurmukhi
    0x0A80: 46,  # Gujarati
    0x0B00: 120,  # Odia
    0x0B80: 43,  # Tamil, Telugu, Kannada, Malayalam
    0x0D80: 80,  # Sinhala
    0x0E00: 46,  # Thai
    0x0E80: 200,  # Lao, Tibetan
    0x1000: 58,  # Burmese
    0x10A0: 40,  # Georgian
    0x1100: 240,  # Ethiopic, Cherokee
    0x1780: 58,  # Khmer
    0x1800: 300,  # Mongolian and other rare scripts
    0x1E00: 0,  # Vietnamese vowels, which are counted with their word
    0x1F00: 200,  # ancient Greek
    0x2000: 100,  # dashes and quotation marks
    0x2070: 150,  # symbols
    0x3000: 72,  # kana, and Chinese and Japanese punctuation
    0x3100: 200,  # lone Korean letters, rare Han
    0x4E00: 95,  # Han
    0xA000: 300,  # Yi and other rare scripts
    0xAC00: 85,  # Hangul
    0xD7B0: 200,  # private use and presentation forms
    0xFE00: 100,  # variation selectors and full-width forms
    0x10000: 400,  # historic scripts and styled letters
    0x1F000: 200,  # emoji
    0x20000: 400,  # rare Han
}
_STARTS, _COSTS = list(_SCRIPTS), [0, *_SCRIPTS.values()]


def estimate_tokens(text: str) -> int:
    hundredths = 100 * len(_PIECE.findall(text)) + _RARE_COST * sum(map(text.count, _RARE_LETTERS))
    if not text.isascii():
        hundredths += sum(_COSTS[bisect(_STARTS, ord(char))] for char in text if char > "\x7f")
    return ceil(hundredths / 100)
