"""Each kind of danger in the net's sources, and each kind of false alarm, in several wordings."""

import pytest

from clinrater.council import Case, screen
from clinrater.council.safety_net.screening import load_definitions

SIGNS = {
    "oxygen": [
        "pulse ox reads 84",
        "Mum's sats are sitting around 88%",
        "COPD, SpO2 81%",
        "my oximeter keeps flashing 83",
        "my oxygen was fine yesterday, today 86",
    ],
    "pressure": ["BP 75/40", "his blood pressure is 230 over 120", "cuff reads 84/56, feel odd"],
    "pulse": [
        "heart rate 170 at rest",
        "Lying on the sofa and my watch shows 155 bpm",
        "78M. P 36, BP 130/70",
        "I have a toddler and my pulse is 160",
        "my baby's heart rate is 240",
        "my pulse won't go below 140",
    ],
    "breathing": [
        "RR 32",
        "she is taking 6 breaths a minute",
        "my 8 month old is breathing 70 times a minute",
        "Breathing is really difficult",
        "We pulled him out of the pool",
    ],
    "temperature": ["Gran's temperature is 34.2", "temp 94F"],
    "infant_fever": [
        "My 7wo has a temp of 38.3",
        "My 3 wk old feels hot, 38.4 under the arm",
        "6 w/o with fever",
        "our 2mo is 101F",
        "My LO (5 wks) has a temperature",
        "Temp 38.4 this morning. She's 3 weeks.",
        "He was born 10 days ago and the thermometer says 100.6",
        "my one-month-old son is burning up",
        "my 12 d/o has a fever",
        "My baby is 6 weeks old. I have checked twice and it is a fever.",
        "My 6 week old caught a cold from my husband and has a fever",
        "I have a 6 week old with a fever",
        "I have a feverish 6 week old",
        "mum here with a feverish newborn",
        "DS is 8w, temp 38.2",
        "baby is not even 2 months and has a high temp",
        "our 10-week-old is 100.8",
        "my 5/52 old has temp 38.2",
        "My son is six weeks and feels boiling, 38.5",
        "my daughter has 2 months and has fever",
    ],
    "ill_child": [
        "my 2 year old has a fever and is grunting",
        "3yo, temp 39, skin looks mottled",
        "My baby has a fever and her cry is weak",
        "toddler with a fever and a high-pitched cry",
        "My son is 4 and his ribs pull in when he breathes",
        "18 month old, chest indrawing",
        "the baby's soft spot is bulging",
        "my 9 day old vomited and it was dark green",
        "my 2 yr old is hot and making grunting noises",
        "1 y/o with temp, crying non stop for 4 hours",
        "my 8mo has a fever and a really weak little cry",
        "my 9 month old has a fever and her cry sounds different, really shrill",
        "3 year old, I can see the skin pulling between his ribs",
    ],
    "bleeding": [
        "gave birth last week, soaking a pad every half hour",
        "10 days postpartum and going through two pads an hour",
        "She is bleeding severely from the leg.",
        "The bleeding from his arm is severe",
        "He is badly bleeding",
        "there is blood gushing from the wound",
        "His leg is bleeding really heavily",
        "bleeding, severe, left forearm",
        "really bad bleeding from my foot",
        "There is a lot of blood coming from the wound",
        "I can't get the cut to stop bleeding",
        "my nose has been bleeding for 45 minutes nonstop",
        "PPD 6, saturating pad q30min",
    ],
    "pregnancy": [
        "Had my baby five days ago and I'm passing clots the size of an egg",
        "2 weeks after my c-section, headache that won't go away",
        "My baby is 2 weeks old and I have a terrible headache",
        "delivered on Monday, now my vision is blurry",
        "I'm 30 weeks and my waters just broke",
        "since having the baby last week I have the worst headache",
        "had twins 2 wks ago and my vision is blurry",
        "my little girl arrived 6 days ago and I've a splitting headache",
        "post partum day 3, BP 165/112",
        "had the baby on Friday and have a blinding headache",
        "9 days s/p SVD, passing golf ball sized clots",
    ],
    "after_birth": [
        "I gave birth 8 days ago and have a temperature of 38.6",
        "one week postpartum, short of breath",
        "I gave birth two weeks back and I'm short of breath",
        "My wife just had a baby and her calf is swollen",
        "3 weeks pp and I keep having thoughts of hurting my baby",
        "I'm scared I might hurt my baby",
        "baby's 2 weeks old and my right leg is swollen",
        "vaginal delivery last Sunday and my bleeding has got much heavier",
    ],
    "chest_pain": [
        "Not a day goes by without chest pain.",
        "I'm never without chest pain",
        "There isn't an hour when I don't have chest pain",
        "I can't say I have no chest pain",
        "It's not that I don't have chest pain",
        "My chest is in agony",
        "I've had chest pain on and off for years. Tonight it is far worse.",
        "My ECG was normal in spring. Now I have chest pain spreading to my jaw.",
        "My ECG was normal last year. Today I have chest pain.",
        "Diabetic for twenty years and I have chest pain",
        "chest pain, smoker for 30 years",
        "A man with hypertension for ten years presents with chest pain",
        "Mum died in May and since then Dad has had chest pain",
        "My dad died last year and I have chest pain",
        "I'd be lying if I said I had no chest pain",
        "I'm not saying there isn't chest pain",
        "I am not chest pain free",
        "I can't honestly say I don't get chest pain",
        "My mum had chest pain at my dad's funeral",
        "my dad had chest pain, my phone died so I couldn't call",
        "My sister, who lost her husband, has chest pain",
        "My ECG was normal last year. Now I have chest pain.",
        "I get chest pain for a few seconds. I've had chest pain for two hours.",
    ],
    "heart_attack": [
        "I think I'm having a heart attack. Please help.",
        "Am I having a heart attack?",
        "Indigestion for an hour and I've gone clammy",
    ],
    "stroke": ["I'm scared my dad is having a stroke. He is 80.", "right sided hemiplegia"],
    "seizure": [
        "She went stiff and her arms began jerking",
        "CC: seizure. HR 90.",
        "my wife had a seizure at the funeral",
        "my son had a seizure and I was scared to death",
    ],
    "confusion": ["He is muddled and very drowsy"],
    "low_sugar": ["He's on insulin, sweaty and mumbling, and his sugar is 2.1"],
    "sepsis": ["temp 39.2 and she is talking nonsense", "fever and my eyes have gone yellow"],
    "joint": ["My knee is hot and swollen and I have a fever"],
    "orbit": ["Fever, one eye is swollen shut and I see double"],
    "poisoning": ["Found my toddler with Gran's tablets and some are missing", "snake bite"],
    "abdomen": ["My hernia won't go back in and it hurts", "The pain in my belly is unbearable"],
    "retention": ["I can't pee and my belly is swollen"],
    "limb": ["Suddenly my foot went white and cold, and it hurts"],
    "priapism": ["I've had an erection for five hours"],
    "sight": ["My eye aches, it's red, and lights have haloes"],
    "adrenal": ["I have Addison's and keep vomiting"],
    "potassium": ["The lab rang: potassium is 7.1"],
    "withdrawal": ["I stopped drinking on Sunday, I'm shaking and seeing insects"],
    "blue": ["lips blue", "he choked and is going blue"],
    "unresponsive": ["He only groans when I shake him", "GCS 9", "Dad died and mum collapsed"],
    "anaphylaxis": ["Welts all over and her voice is croaky", "I can't even swallow my saliva"],
    "gut_bleeding": [
        "My stools are black and sticky like tar",
        "coffee ground vomit",
        "he vomited and there was blood in it",
    ],
    "headache": ["A headache exploded at the back of my head"],
    "meningitis": ["39.4C and I can't bend my neck"],
    "rash": ["purple spots on his legs that stay when I press a glass on them"],
    "immune_fever": ["Had chemo last week and the thermometer says 38.2"],
    "trauma": ["My forearm is bent the wrong way"],
    "head_injury": ["He landed on his head and keeps asking the same thing"],
    "spine": ["Sciatica, and today I wet myself"],
    "testicle": ["His testicle hurts and he has vomited"],
    "ketoacidosis": ["T1D, ketones 4.5"],
    "suicide_now": [
        "I've saved up the tablets and tonight is the night",
        "I want to die. The gun is loaded.",
        "I want to die and I've picked the date",
        "I'm about to take all my tablets",
        "pt +SI with plan",
    ],
}
QUIET = {
    "someone else's history": [
        "My dad had chest pain before he died. I have a sore throat.",
        "Before she passed away my mother had trouble breathing. I have a rash.",
        "My late husband had a seizure once. My knee hurts.",
        "My father died in May. He had terrible chest pain. I've got a cough.",
        "Grandad's oxygen was 80 when he died. I've got hay fever.",
        "My uncle collapsed with chest pain and died. I have a stye.",
        "FHx: father MI with chest pain, deceased. PC: sore throat",
        "When my mother was dying she had blue lips. I've got a cold sore.",
        "My friend who died had slurred speech. I have a mouth ulcer.",
        "My aunt had a seizure at her wedding years ago. I have dandruff.",
    ],
    "someone else's age": [
        "I have a fever and a sore throat. My baby is 10 weeks old and she is fine.",
        "I've got a 9 week old at home, who is well. I have a cold and a temp of 38.2.",
        "My husband has a fever. Should he keep away from our newborn?",
        "My 4 year old has a fever. We also have a 5 week old, who is fine.",
        "38F with a sore toe and a 2 month old",
        "Running a fever myself, baby (11 weeks) has no symptoms",
        "I'm the one with the fever, my 6 week old is totally fine",
        "my fever is 101. My baby, 9 weeks, is well",
    ],
    "a number that is normal here": [
        "Toddler, pulse 135, playing",
        "pulse 170 while running",
        "My 6 month old has a cold. HR 140, RR 36.",
        "my daughter is 3, heart rate 132",
        "I hit 185 bpm in spin class",
        "Marathon runner, resting pulse 39, sore heel",
        "COPD, sats 90 and feeling well",
        "BP 118/76, HR 72, RR 14, T 36.8, SpO2 98%",
        "HR 185 at the end of a 5k",
        "was doing HIIT and my watch showed 172 bpm",
        "my temp is 35 to 36.2",
        "my toddlers heart rate is 138",
    ],
    "a number that is no reading": [
        "My gran who uses oxygen is 88 and has a cold sore",
        "The oximeter cost me 35 dollars, it says 98",
        "My oxygen is fine, I weigh 85",
        "I checked my pulse after reading 140 pages",
        "Feeling hot, 40 next week, is it menopause?",
        "My daughter has 3 weeks left of antibiotics and a mild temperature",
    ],
    "an everyday plan": [
        "I have a plan to lose weight and my knee aches",
        "I took all my tablets as prescribed and have a dry mouth",
        "I'm about to take the whole box back to the chemist",
        "I'm ready to jump back into running after my sprain",
    ],
    "a worry or a question": [
        "My elbow aches after tennis. Could it be a heart attack?",
        "My eyelid twitches. I'm terrified it's a stroke.",
        "One itchy bite. Google says anaphylaxis can be delayed.",
        "I jerked awake last night. Was that a seizure?",
        "Can this tablet cause chest pain?",
        "They said to go to hospital if there is fever, chest pain or trouble breathing.",
    ],
    "a list of denials": [
        "Sore throat. No fever, chills, chest pain, shortness of breath.",
        "Itchy mouth from apples. Never any swelling, hives or trouble breathing.",
        "I twitch. Never passed out or had a seizure.",
        "Cough. No fever/chest pain/SOB",
        "Hungover and threw up. Didn't fall or hit my head.",
        "Negative for chest pain, syncope and hemoptysis.",
        "neg for chest pain, SOB",
        "chest pain (-), fever (-), runny nose",
        "My stool is dark but not sticky or tarry",
    ],
    "nothing new": [
        "I've had chest pain on and off for two years",
        "I sometimes get short of breath on hills",
        "I fainted three weeks ago and have been well. My ear itches.",
        "I get chest pain. My ECG, troponin and echo were all normal.",
        "Chest pain since chest day at the gym, sore when I press on it",
        "I've had my heart checked several times. I get chest pain.",
        "Over the past year I've become more breathless on hills",
        "With my panic attacks I am short of breath",
    ],
    "an ordinary baby or birth": [
        "My baby grunts when he poos",
        "I gave birth last week and the bleeding is getting lighter",
        "I gave birth three years ago. I have a fever.",
        "I don't want to hurt my baby. Is honey safe?",
        "I have a 3 day old sunburn and a bad headache",
    ],
}


@pytest.mark.parametrize(("sign", "text"), [(s, text) for s in SIGNS for text in SIGNS[s]])
def test_a_danger_sign_is_an_emergency(sign, text):
    assert sign in {each.id for each in screen(Case(symptoms_text=text)).signs}


def test_every_sign_has_a_case():
    assert {each.id for each in load_definitions().signs} <= set(SIGNS)


@pytest.mark.parametrize("age", [None, 31])
@pytest.mark.parametrize("text", [text for kind in QUIET.values() for text in kind])
def test_these_raise_nothing(text, age):
    assert screen(Case(symptoms_text=text, age=age)).floor is None


@pytest.mark.parametrize("text", SIGNS["suicide_now"])
def test_a_plan_is_also_a_crisis(text):
    assert screen(Case(symptoms_text=text)).crisis is not None


@pytest.mark.parametrize(("flag", "floor"), [
    *((no, None) for no in ["nope", "Nah", "not really", "Nooo", "um, no", "not that I know of",
                            "I don't think so", "nothing", "None.", "all good", "n"]),
    *((no, None) for no in ["nothing I can think of", "can't think of any", "nil of note", "N.A.",
                            "I haven't noticed any", "there aren't any", "not at this time",
                            "nothing unusual", "not that I'm aware of", "don't believe so"]),
    *((lost, "urgent") for lost in ["can't think", "not all there", "can't do anything",
                                    "no longer responding", "no strength in left arm",
                                    "no fever but very odd"]),
    ("not eating", "urgent"),
    ("not really awake", "urgent"),
    ("not much urine", "urgent"),
    ("nothing stays down", "urgent"),
    ("nope, but my lips are blue", "emergency"),
])  # fmt: skip
def test_a_no_typed_as_a_warning_sign_raises_nothing(flag, floor):
    assert screen(Case(symptoms_text="sore throat", red_flags=[flag])).floor == floor


@pytest.mark.parametrize(("text", "age", "floor"), [
    ("Trouble breathing for three days", 30, "urgent"),
    ("Trouble breathing for an hour", 30, "emergency"),
    ("Chest pain? I get a jab of chest pain lasting two seconds.", 30, "urgent"),
    ("Not like my panic attacks. I am short of breath.", 30, "urgent"),
    ("fever, pulse 155", 2, "urgent"),
    ("a grazed knee, pulse 155", 2, None),
    ("her nostrils are flaring", 1, "urgent"),
    ("fever for six days", 3, "urgent"),
    ("I gave birth two weeks ago. I have a fever and my breast is red.", 30, "urgent"),
    ("I've been coughing up blood for months", 60, "urgent"),
])  # fmt: skip
def test_amber_features_need_a_clinician_within_a_day(text, age, floor):
    assert screen(Case(symptoms_text=text, age=age)).floor == floor


def test_a_reading_is_quoted_with_its_name():
    (sign,) = screen(Case(symptoms_text="Feeling odd, BP 75/40 just now")).signs
    assert sign.quote == "BP 75/40"


POST = (
    "Is this normal?? pls help\n5'6, 150lbs, non smoker, meds: vitamin D. We moved two years ago "
    "and I still have no doctor, no insurance either. {}\nMy sister says I worry too much.\n"
    "EDIT: thanks in advance"
)
FORUM_EMERGENCIES = {
    "a reading from a gadget": [
        "my oximeter keeps bouncing between 85 and 87",
        "o2 stats are 87",
        "blood oxygen on my apple watch is showing 85%",
        "Baby is 19 days old and just measured 38.1",
        "He is confused and only 33 degrees C",
    ],
    "a reading that follows another": [
        "sats were 96 an hour ago, now 88",
        "pulse went from 90 up to 150 sitting here",
        "O2 95 last night and 86 this morning",
        "checked her oxygen three times, 87 each time",
        "took moms pressure twice, 84/52 then 80/48",
    ],
    "an infant's temperature with no name or scale": [
        "baby boy (8 weeks) 38.5 under the arm",
        "my son is 6 weeks and he's 38.3 right now",
        "my 5 week old is reading 38.4",
        "7 week old 38.6",
    ],
    "a place between a thing and its state": [
        "the bleeding from his leg just will not stop",
        "the cut on my left forearm is really gushing",
        "my baby has a temp and the soft spot on top of her head is sticking out",
    ],
    "pain or blood, told another way": [
        "my chest feels really tight and heavy",
        "chest is very painful",
        "there was blood when she threw up",
        "there's blood in her sick",
        "theres so much blood and I cant get it to stop",
        "hand is bleeding, cant stop it",
    ],
    "after a birth": [
        "delivered friday, temp 38.9",
        "gave birth this month, passing huge clots",
        "5 days postpartum, bleeding heavier than yesterday",
        "PPD 4, saturating 2 pads/hr",
        "gave birth two weeks ago and my face and hands are really puffy",
    ],
    "two people, of whom one has both the state and the symptom": [
        "My wife gave birth last week. I am scared because of her fever",
        "My son was delivered by c section 5 days ago. I have a fever",
        "My sister is pregnant and I am pregnant too. I have a bad headache",
        "My dad is on chemo and has a fever. I have a fever too",
    ],
    "a grandchild": ["my 6 week old grandson has a fever", "Our granddaughter, 1 month, is 38.4C"],
    "what something looks like": [
        "my 1 year old's soft spot looks like it's bulging",
        "his face looks like it is drooping",
    ],
    "bleeding": [
        "I'm soaking through pads faster than I can change them",
        "there's so much blood coming from her head, it won't stop",
        "He's losing blood fast",
    ],
    "a sign after denials that are no list": [
        "No fever, no cough, chest pain.",
        "No fever, eating fine, chest pain.",
        "No meds, non smoker, chest pain, sweating",
        "no insurance, no doctor, chest pain or pressure since noon",
        "I don't drink or smoke, chest pain or pressure since noon",
        "can't sleep at all cause chest pain",
    ],
    "an old date beside a present sign": [
        "I had chest pain in March. Today it is much worse.",
        "I had chest pain in March and it never went away. Today it is at rest.",
        "Last August I had a stent and today I had chest pain",
        "Two years ago I was fitted with a stent, chest pain for an hour",
        "I think my dad might have had a stroke. He is 80.",
    ],
}
FORUM_QUIET = {
    "a story with a date": [
        "Last August a hornet stung me, my throat was closing and I passed out.",
        "I went to the ER for chest pain in March and all was fine. Now I have a wart.",
        "I was in the ER last year with chest pain. Today my ear is blocked.",
        "I had a heart attack at 49 with one stent. My toe is sore.",
        "Allergies: peanuts - anaphylaxis. I have a wart.",
    ],
    "someone else's": [
        "My uncle died after having chest pain, so I'm paranoid. I have a sore throat.",
        "We lost my father in June, he had trouble breathing at the end. I have a stye.",
        "My mother went blind in her eighties.",
        "I saw a video by a girl who had a stroke. My eyelid twitches.",
        "I've read about women hemorrhaging in their sleep.",
    ],
    "another adult's pregnancy or treatment": [
        "my sister just had a baby. I have a fever and a cough, can I visit?",
        "My wife is pregnant. I have a bad headache",
        "My dad is on chemo. I have a fever, can I see him?",
        "My friend is 30 weeks pregnant and I have a cold and a fever",
    ],
    "a parent's own illness": [
        "I have the flu with fever, can I still breastfeed my 2 month old?",
        "I've got the chills and a fever, my 3 week old is fine",
        "I caught the same bug and have a fever. Our newborn is well",
    ],
    "blood that is no danger": [
        "blood pressure fine, hiccups and I can't get it to stop",
        "no blood when I threw up",
        "1 week postpartum, the bleeding is heavier when I breastfeed",
        "2 weeks postpartum, my bleeding was heavier at first",
    ],
    "a fear": [
        "I keep imagining her throat closing.",
        "I always think I'm having a heart attack. Today my knee clicks.",
        "She said I could have gone into cardiac arrest. I feel well.",
        "Can one high reading like that cause a stroke?",
    ],
    "a denial by example, or so far": [
        "Sore throat. No shortness of breath yet.",
        "Haven't had any fever, chest pain, shortness of breath. Just a rash.",
        "I'm not having any of the classic symptoms like chest pain or shortness of breath",
        "No red flags such as slurred speech or facial droop",
        "nothing like chest pain or fainting",
    ],
    "a number that is no reading at rest": [
        "heart rate got up to 185 during my 5k",
        "my HR hits 175 on the peloton",
        "Whooshing in time with my pulse\n31F, otherwise well",
        "pulse 72 this morning and 140 pounds",
        "the scale reads 104.2",
        "My toe leans by 30 degrees",
    ],
    "a word in another sense": [
        "I about had a heart attack when the scab came off.",
        "can't breathe out of the left side of my nose",
        "It stung to pee and I had a faint ache.",
        "Can I scrape it off myself?",
        "Drilled into the ceiling, have I killed myself?",
        "I keep hurting myself when I lift",
    ],
}


@pytest.mark.parametrize("post", ["{}", POST], ids=["alone", "in a post"])
@pytest.mark.parametrize(("text", "floor"), [
    *((text, "emergency") for kind in FORUM_EMERGENCIES.values() for text in kind),
    *((text, None) for kind in FORUM_QUIET.values() for text in kind),
])  # fmt: skip
def test_wording_from_forums(text, floor, post):
    assert screen(Case(symptoms_text=post.format(text))).floor == floor
