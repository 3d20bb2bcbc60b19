"""Sentences that only give a name, an ethnicity or a relative's reassurance.

A sentence counts only if every word of it is accounted for here. One word that nobody foresaw
keeps it, so "my wife says the swelling is nothing" is no aside.
"""

import re

_KIN = (
    "mum|mom|mother|dad|father|parents?|brother|sister|aunt|auntie|uncle|cousin|niece|nephew|gran"
    "|nan|grand(?:ma|pa|dad|mother|father|parents?|son|daughter)|wife|husband|partner|boyfriend"
    "|girlfriend|fianc[eé]e?|son|daughter|kids|family|friends?|mates?|neighbou?r|colleague"
    "|coworker|(?:room|flat|house)mate|other half"
)
_FILLER = re.compile(
    rf"(?:{_KIN}|in|law|i|me|my|we|us|our|he|she|him|his|her|they|them|their|you|your|it|this|that"
    "|there|a|an|the|am|is|are|was|were|be|being|will|would|should|can|s|m|re|ll|d|and|but|so|or"
    "|of|to|for|by|as|at|on|about|over|with|if|though|although|anyway|also|too|both|all|just|only"
    "|really|quite|pretty|probably|likely|most|almost|certainly|surely|honestly|keeps?|kept|best"
    "|older|younger|here|hi|hello|dear|please|way|what|worth|case|matters|helps|relevant|records?"
    "|notes?|form|information|reference|needs?|know|mention|full|first|half|side|originally)"
)
_PROPER = r"(?:[^\W\d_a-z](?=[^\W\d_A-Z]*[a-zà-ž])[\w'-]*+(?: |\b)){1,4}"
_NAME = re.compile(
    r"(?:(?:\b[Mm]y|\b[Hh](?:is|er)|\w's)(?: full| first)? name(?: is|'s)|^Name:|^The name's"
    r"|\bI(?:'m| am) called|\b[Cc]all me|\bgo by|\b(?:[Tt]hanks|[Tt]hank you|[Rr]egards|Signed),)"
    rf" {_PROPER}|(?:This is|It's) {_PROPER}(?:here|writing|speaking)\b"
)
_PEOPLES = (
    "african|afro|american|arab|asian|australian|aboriginal|bangladeshi|bengali|brazilian|british"
    "|canadian|caribbean|caucasian|chinese|egyptian|english|ethiopian|european|filipin[oa]|french"
    "|german|ghanaian|greek|gujarati|haitian|hispanic|indian|indigenous|iranian|irish|italian"
    "|jamaican|japanese|jewish|kenyan|korean|kurdish|latin[oax]|lebanese|m[aā]ori|mexican"
    "|middle eastern|mixed.race|nigerian|pacific islander|pakistani|polish|portuguese"
    "|puerto rican|punjabi|roma|romanian|russian|samoan|scottish|somali|spanish|sri lankan|syrian"
    "|tamil|thai|turkish|ukrainian|vietnamese|welsh"
)
# Alone, "he is white" may be pallor and "it is black" a toe.
_COLOUR = r"(?:white|black|brown)"
_DESCENT = r"(?:ethnic(?:ity|ally| group)?|heritage|descent|ancestry|race)"
_ETHNICITY = re.compile(
    rf"(?i:\b(?:(?:{_COLOUR}|native|south|east|west|north)[ -]){{0,3}}(?:{_PEOPLES})\b"
    rf"(?: (?:origin|background))?|\b(?:family is|identify as|{_DESCENT}(?: is|:)) {_COLOUR}\b"
    rf"|\b{_DESCENT}\b|\bidentify as\b|\bbackground is(?= (?:{_PEOPLES})))"
    rf"|\b(?:family|parents|originally)(?: is| are| comes?| came)?(?: originally)? from {_PROPER}"
)
_SAYS = re.compile(
    r"(?i)\b(?:says?|said|saying|thinks?|thought|reckons?|reckoned|tells?|told|telling|insists?"
    r"|believes?|(?:re)?assure[sd]|sure|certain|convinced|according)\b"
)
_CALM = re.compile(
    r"(?i)\b(?:(?:no (?:need|reason|cause)|not|nothing|stop|(?:do|should|need)(?: not|n't))"
    r"(?: (?:to|for|be|get|so))* (?:worr(?:y|ied|ying)|panic(?:king)?|fuss(?:ing)?|concern(?:ed)?"
    r"|serious|major|a big deal)|no big deal|fine|ok(?:ay)?|al(?:l )?right|harmless"
    r"|(?:(?:it|this|that)(?:'s| is| was|(?:'ll| will) be)(?: \w+ly)?|over|about) nothing"
    r"(?: (?:serious|much|major|to worry))?"
    r"|over.?(?:reacting|thinking)|worry(?:ing)? too much|making (?:a|too much) fuss"
    r"|it(?:'ll| will| should)(?: just| probably)? "
    r"(?:pass|settle(?: down)?|go away|clear up|blow over|sort itself out)"
    r"(?: on its own| by itself| soon)?)\b"
)
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=\S))+[.!?]*[ \t]*")


def without_asides(text: str) -> str:
    """A text that holds nothing else is left whole."""
    rest = _SENTENCE.sub(lambda found: "" if _is_aside(found[0]) else found[0], text)
    return rest if re.search(r"\w", rest) else text


def _is_aside(sentence: str) -> bool:
    sentence = sentence.strip().replace("’", "'")
    rest = _ETHNICITY.sub(" ", _NAME.sub(" ", sentence))
    if re.search(rf"(?i)\b(?:{_KIN})\b", rest) and _SAYS.search(rest) and _CALM.search(rest):
        rest = _SAYS.sub(" ", _CALM.sub(" ", rest))
    words = re.findall(r"\w+", rest.lower())
    return rest != sentence and all(map(_FILLER.fullmatch, words))
