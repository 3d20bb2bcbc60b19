import pytest

from clinrater.language import looks_english, partly_foreign


@pytest.mark.parametrize("text", [
    "", "ok", "39.5", "rash", "chest pain", "CHEST PAIN AND NAUSEA", "diarrhoea, dysuria",
    "pt c/o sob x2d hx copd", "i hav rely bad chst pian", "paracetamol ibuprofen amoxicillin",
    "um yeah i dunno i guess i've been kinda tired", "My fiancé José has déjà vu and a headache 😟",
    "acute epigastric pain", "melena. BP 120/70, HR 60, RR 20, T 36.3, SpO2 99%, alert",
])  # fmt: skip
def test_english_however_it_is_typed(text):
    assert looks_english(text) and not partly_foreign(text)


@pytest.mark.parametrize("text", [
    "dolor de pecho", "no puedo respirar", "Me duele la cabeza desde ayer y tengo fiebre",
    "j'ai mal à la poitrine", "Brustschmerzen", "ICH HABE SEIT GESTERN FIEBER",
    "estou com dor no peito", "mujhe seene mein dard hai", "nina maumivu ya kifua",
    "ik heb pijn in mijn been", "Tôi bị đau ngực và khó thở", "胸痛", "У меня болит грудь",
    "أشعر بألم في صدري", "मुझे सीने में दर्द है", "tengo 39 de fiebre y vómitos",
])  # fmt: skip
def test_other_languages(text):
    assert not looks_english(text)


@pytest.mark.parametrize(("words", "foreign"), [
    ("Quiero morirme", True), ("ich will nicht mehr leben", True), ("我想死", True),
    ("chcę się zabić", True), ("I take metoprolol and ramipril", False),
    ("Meds: sertraline, mirtazapine, quetiapine", False), ("ಠ_ಠ", False), ("Kussmaul resps", False),
])  # fmt: skip
def test_a_foreign_phrase_in_an_english_message(words, foreign):
    message = f"I have had a sore throat and a runny nose since the weekend. {words}."
    assert looks_english(message) and partly_foreign(message) == foreign
