import pytest

from retentive.curation.admission import holds_identifier


@pytest.mark.parametrize(
    "text",
    ["It is 078-05-1120", "QQ 12 34 56 C", "GB82 WEST 1234 5698 7654 32", "passport no X1234567",
     "passport no. 533380006",
     "My driver's licence is 55512345", "My sort code is 20-45-77"],
)  # fmt: skip
def test_identifiers(text):
    assert holds_identifier(text)


@pytest.mark.parametrize(
    "text",
    ["My passport expires in 2031", "My passport expires 2031-05-04", "Call 555-123-4567", "Parcel ZK-7731-Q",
     "I lost my passport. Order 12345678 is late"],
)  # fmt: skip
def test_other_numbers(text):
    assert not holds_identifier(text)
