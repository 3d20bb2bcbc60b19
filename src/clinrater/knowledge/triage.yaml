# Triage guidance, model-written for this project. It quotes nothing and no clinician has reviewed it.
# The works in `sources` give the outline of each level; the detail is general medical knowledge.
# Under a complaint, each level lists `title: what it looks like`. The guideline agent's readout
# sees the title alone, so titles are short. A "yes" to a question in `ask` means at least its level.
# A question with `not_for` is not put to a patient who is stated to be of that sex.
sources:
  emergency: &hospital >-
    Project guidance, after A.D.A.M. Medical Encyclopedia, When to use the emergency room (adult; child)
  urgent: *hospital
  routine: Project guidance, from general practice knowledge
  self_care: Project guidance, after NHS England 2018, minor conditions suitable for self care
complaints:
  chest:
    ask:
      emergency:
        - Do you have chest pain that is heavy, tight or spreading to your arm or jaw?
        - Are you struggling to breathe?
      urgent:
        - Does the pain come on when you walk or climb stairs?
    levels:
      emergency:
        Heart attack: Pressure, tightness or heaviness in the chest at rest, spreading to the arm, neck or jaw, with sweating, nausea or breathlessness.
        Clot in the lung: Sudden breathlessness with sharp chest pain on breathing in, a fast pulse or coughing blood, often after surgery, a long journey or a swollen calf.
        Torn aorta: Sudden tearing pain in the chest, back or abdomen, with pallor or faintness.
        Collapsed lung: Sudden one-sided chest pain and shortness of breath, by itself or after a blow to the ribs.
        Inflamed heart: Chest pain with breathlessness or a racing heart in the days after a virus.
        Worsening angina: Known angina that now comes at rest, at night or with less and less effort.
      urgent:
        New pain on exertion: Chest tightness that has recently begun on walking or climbing and settles within minutes of rest.
        Painful rib injury: Marked rib pain after a fall, worse on coughing, with normal breathing.
      routine:
        Lasting chest wall pain: Tenderness beside the breastbone for weeks or months, with normal heart tests.
      self_care:
        Strained chest muscle: A sore spot on the chest wall after lifting or exercise, tender to press, in a young and otherwise well person.
        Brief stitch: A stab in the chest or side that lasts seconds and goes by itself, in a young and well person.
  heartbeat:
    ask:
      emergency:
        - Have you fainted or nearly fainted with it?
        - Do you have chest pain now?
      urgent:
        - Is your heartbeat fast or irregular right now?
    levels:
      emergency:
        Dangerous heart rhythm: A very fast or very slow heartbeat that does not settle, with faintness, chest pain or breathlessness.
        Collapse: Blacking out without warning, during exercise or with palpitations, or not coming round quickly.
        Blood pressure crisis: Very high blood pressure with severe headache, blurred vision, confusion or chest pain.
      urgent:
        New irregular pulse: A newly irregular or fluttering pulse for hours or days, without pain or faintness.
        Recent faint: A faint in the last day with full recovery, in an older person or with no clear cause.
        Very high blood pressure: Readings over 180/110 with no symptoms.
      routine:
        Occasional palpitations: Brief skipped beats or flutters now and then for weeks, with no other symptoms.
        Raised blood pressure: Readings that stay moderately high at home, in a person who feels well.
        Racing heart on standing: Months of light-headedness and a fast pulse when upright, without collapse.
      self_care:
        Brief light-headedness: A few seconds of dizziness on standing quickly, in heat or after a missed meal, with quick recovery.
        Harmless change of pulse: A fast pulse with exercise, caffeine or nerves that settles, one skipped beat, or a slow pulse in a fit person who feels well.
  breathing:
    ask:
      emergency:
        - Are you too breathless to speak in full sentences?
        - Are your lips blue or grey?
      urgent:
        - Are you more breathless or wheezy than usual today?
    levels:
      emergency:
        Severe asthma attack: Worsening wheeze and breathlessness that the reliever inhaler does not help, or too breathless to talk, eat or sleep.
        Severe flare of lung disease: COPD or emphysema with breathlessness at rest, more sputum, drowsiness or low oxygen despite inhalers.
        Fluid on the lungs: Gasping for breath, unable to lie flat, with frothy sputum and swollen legs.
        Blocked airway: Choking, noisy breathing in, drooling, a muffled voice or being unable to swallow saliva.
        Child struggling to breathe: Fast breathing with grunting, the ribs sucking in, pauses or blue lips.
      urgent:
        Asthma or COPD flare: More wheeze, cough or coloured phlegm than usual for days, helped by the inhaler, and talking normally.
        Worsening heart failure: Ankle swelling, weight gain and breathlessness on effort that have increased over days.
        Croup or wheeze in a child: A barking cough or wheeze with fever in a young child who is alert and breathing comfortably at rest.
      routine:
        Slowly increasing breathlessness: Getting puffed on hills over months, or wheezing with exercise or at night from time to time.
        Snoring and sleepiness: Loud snoring with pauses at night and sleepiness by day, for months.
  cough:
    ask:
      emergency:
        - Are you struggling to breathe?
      urgent:
        - Do you have a high fever with shivering?
        - Is there blood in what you cough up?
      routine:
        - Has it lasted more than three weeks?
    levels:
      emergency:
        Severe pneumonia: Cough and fever with fast breathing, confusion, low oxygen or low blood pressure, above all in an older person.
        Coughing up much blood: More than streaks of blood, or any blood with breathlessness or chest pain.
      urgent:
        Chest infection: Days of fever with a productive cough, feeling very unwell, some breathlessness or pain on breathing.
        Flu in a person at risk: Sudden high fever, aches and cough in pregnancy, old age, diabetes or heart or lung disease.
        Blood in the phlegm: Streaks of blood in the sputum, with no breathlessness.
      routine:
        Lasting cough: A cough for more than three weeks, with no fever or breathlessness.
      self_care:
        Common cold: Runny or blocked nose, sneezing, a scratchy throat and mild cough for a few days, with little or no fever.
        Cough after a cold: A chesty or dry cough for up to three weeks in a healthy adult, with no fever or shortness of breath.
        Mild flu: Aches, tiredness and a moderate fever for a day or two in a healthy adult who is drinking and breathing normally.
  throat:
    ask:
      emergency:
        - Are you drooling or unable to swallow liquids?
      urgent:
        - Do you have a fever with white patches on your tonsils?
      routine:
        - Has it lasted more than two weeks?
    levels:
      emergency:
        Throat abscess: Severe one-sided sore throat with fever, a muffled voice, drooling or a mouth that will not open.
      urgent:
        Tonsillitis with fever: A very sore throat with fever, pus on the tonsils and tender neck glands, without a cough.
      routine:
        Lasting hoarseness or neck lump: A hoarse voice, a swollen gland or food sticking for three weeks or more.
        Glandular fever: Weeks of tiredness with a sore throat and swollen glands in a young adult who can eat and drink.
      self_care:
        Mild sore throat: A sore throat or lost voice for a few days with a cough or cold, no high fever, and normal swallowing.
        Small gland after a cold: A pea-sized, movable gland in the neck that came with an infection and is shrinking.
        Tonsil stones: Small white smelly lumps from the tonsils, without pain or fever.
  ear-and-nose:
    ask:
      emergency:
        - Is there swelling behind the ear or around the eye with a fever?
      urgent:
        - Is the pain severe, or is fluid coming from the ear?
      routine:
        - Has it lasted more than ten days?
    levels:
      emergency:
        Nosebleed that will not stop: Bleeding for over 20 minutes despite pressure, or heavy bleeding on blood thinners.
        Infection behind the ear: Fever with a red, tender swelling behind the ear that pushes it forward.
      urgent:
        Ear infection: Strong earache with fever or discharge, or a young child who pulls the ear, cries and sleeps badly.
        Sudden hearing loss: Hearing lost in one ear over hours or days.
        Object in the ear or nose: A bead or other small object stuck in a child's ear or nostril.
      routine:
        Lasting sinus trouble: Blocked nose, thick discharge and pressure in the face for more than ten days.
        Gradual hearing loss or tinnitus: Muffled hearing or ringing that has crept on over weeks or months.
      self_care:
        Hay fever: Sneezing, a runny itchy nose and itchy watery eyes with pollen, dust or pets.
        Earwax or blocked ears: A blocked ear after a cold, a swim or a flight, with no pain or fever.
        Short nosebleed: A nosebleed that stopped within ten minutes of pinching.
  eye:
    ask:
      emergency:
        - Have you suddenly lost any of your sight?
      urgent:
        - Is the eye painful, or does light hurt it?
      routine:
        - Has it lasted more than two weeks?
    levels:
      emergency:
        Sudden loss of sight: Sight lost or doubled suddenly, or a curtain or shadow spreading across one eye.
        Acute glaucoma: A very painful red eye with blurred vision, haloes, headache and vomiting.
        Serious eye injury: A chemical splash, a penetrating object or a hard blow with changed vision.
      urgent:
        Painful red eye: A red eye that hurts or is sensitive to light, above all with contact lenses or after a scratch.
        New flashes or floaters: A sudden shower of floaters or flashing lights, with normal sight.
      routine:
        Slowly blurring vision: Sight that has clouded over months, or an eyelid lump that has stayed for weeks.
      self_care:
        Conjunctivitis: Pink, sticky, itchy or gritty eyes with normal vision and no real pain.
        Stye or tired eyes: A small tender lump on the eyelid, a twitching lid, or dry eyes after screen work.
  mouth:
    ask:
      emergency:
        - Is swelling making it hard to breathe or swallow?
      urgent:
        - Is your face swollen, or do you have a fever?
      routine:
        - Has it lasted more than three weeks?
    levels:
      emergency:
        Spreading dental infection: Swelling under the jaw or tongue with fever and trouble swallowing or opening the mouth.
      urgent:
        Dental abscess or injury: Severe throbbing toothache with a swollen gum or cheek, or a broken tooth.
      routine:
        Lasting mouth problem: An ulcer or patch for over three weeks, bleeding gums, a sensitive tooth or a clicking jaw.
      self_care:
        Mouth ulcer or cold sore: Small painful ulcers in the mouth or tingling blisters on the lip for a few days.
        Minor mouth trouble: A bitten cheek, a burnt palate, a coated tongue, cracked lips or a sore taste bud.
  headache:
    ask:
      emergency:
        - Did it start suddenly, as the worst headache of your life?
        - Do you have a fever with a stiff neck?
      urgent:
        - Is it getting steadily worse despite painkillers?
      routine:
        - Do the headaches keep coming back?
    levels:
      emergency:
        Thunderclap headache: A headache that peaks within a minute, the worst ever, often with vomiting.
        Meningitis: Severe headache with fever, a stiff neck, dislike of light, drowsiness or a rash.
        Serious head injury: A blow to the head followed by a blackout, vomiting, confusion or drowsiness, or while on blood thinners.
      urgent:
        Inflamed temple artery: A new headache after 50 with a tender scalp or an aching jaw on chewing.
        Migraine that will not lift: A familiar migraine that has gone on for days despite the usual medicine.
        Concussion: Headache, fogginess or nausea the day after a knock to the head, with no blackout.
      routine:
        Recurring headaches: Headaches or migraines that keep returning over weeks or months, with good health in between.
      self_care:
        Tension headache: A mild, dull headache after stress, screens, alcohol or poor sleep, which eases with rest or paracetamol.
        Minor bump to the head: A small bump with no blackout or vomiting, and normal behaviour since.
  nerves:
    ask:
      emergency:
        - Is there sudden weakness in the face, an arm or a leg?
        - Is there new confusion or slurred speech?
      urgent:
        - Did it begin within the last two days?
    levels:
      emergency:
        Stroke: Sudden drooping of the face, weakness or numbness of one side, slurred or muddled speech or loss of balance, even if it has passed.
        Seizure: A first fit, a fit of five minutes or more, repeated fits, or not waking afterwards.
        New confusion or drowsiness: Suddenly muddled, very sleepy, hard to wake or unresponsive.
        Spreading weakness or spasm: Weakness climbing up the limbs, or painful muscle spasms and stiffness, over hours or days.
      urgent:
        New constant vertigo: The room spinning for hours with nausea, with normal speech, sight and strength.
      routine:
        Positional dizziness: Seconds of spinning on turning in bed or looking up, on and off for weeks.
        Tingling or tremor: Pins and needles in the hands or feet, or a shake, that has come on over months.
        Memory problems: Forgetfulness that has grown over months.
      self_care:
        Harmless twitches and tingles: Muscle twitches without weakness, a jerk on falling asleep, or pins and needles after lying on a limb.
  abdomen:
    ask:
      emergency:
        - Is the pain severe and constant, or is your belly hard?
        - Are you vomiting blood or passing black stools?
      urgent:
        - Do you have a fever with the pain?
      routine:
        - Has it been going on for more than two weeks?
    levels:
      emergency:
        Appendicitis: Belly pain that worsens over hours and moves to the lower right, with fever, nausea or vomiting, and hurts on moving.
        Severe abdominal pain: Sudden or severe constant pain, a rigid belly, or pain boring through to the back with vomiting.
        Blocked bowel: A swollen belly with cramps and vomiting and no stool or wind, or a hernia that is hard and painful.
        Bleeding in the gut: Vomiting blood or coffee grounds, black tarry stools, or a large amount of blood from the bottom.
        Jaundice with fever or confusion: Yellow skin or eyes with drowsiness, confusion, rigors or pain under the right ribs.
      urgent:
        Persistent belly pain: Moderate pain in one place for a day or more, perhaps with a mild fever, as in gallstones or diverticulitis.
        New jaundice: Yellow eyes, dark urine and pale stools in a person who is alert.
      routine:
        Lasting indigestion: Heartburn or burning upper belly pain for weeks that antacids do not settle.
        Irritable bowel: Months of bloating and cramps with changing stools, eased by opening the bowels.
        Painless hernia: A soft bulge in the groin or navel that goes back on lying down.
      self_care:
        Indigestion or wind: Heartburn, bloating or a mild stomach ache after a large or spicy meal.
        Wind and doubtful food: Gurgling or bloating after a meal, or having eaten something stale or mouldy with no symptoms.
  bowels:
    ask:
      emergency:
        - Are you drowsy or faint, or passing almost no urine?
      urgent:
        - Are you unable to keep fluids down?
        - Is there blood in the diarrhoea?
      routine:
        - Has it lasted more than a week?
    levels:
      emergency:
        Severe dehydration: Vomiting or diarrhoea with drowsiness, pallor, sunken eyes, faintness or almost no urine.
      urgent:
        Bloody or feverish diarrhoea: Frequent diarrhoea with blood, fever or bad cramps.
        Vomiting that will not stop: Unable to keep fluids down for a day, or for less in a baby, an older person or diabetes.
      routine:
        Changed bowel habit: Weeks of looser or harder stools, or repeated small amounts of blood on the paper.
        Recurring bleeding on wiping: Small amounts of bright blood on the paper, on and off for months.
      self_care:
        Stomach bug: Diarrhoea or a few vomits for a day or two, with no blood or high fever, and drinking well.
        Constipation or piles: A few days of hard stools and straining, or itchy piles, in someone otherwise well.
        Stool coloured by food: Red, green or dark stool after beetroot, dye, iron or bismuth, in a person who feels well.
  urine:
    ask:
      emergency:
        - Are you unable to pass urine at all?
        - {text: 'Is there sudden severe pain in a testicle?', not_for: female}
      urgent:
        - Do you have a fever or pain in your side?
        - Can you see blood in your urine?
    levels:
      emergency:
        Unable to pass urine: A painful, full bladder that will not empty.
        Severe kidney pain: Agonising waves of pain from the side to the groin with vomiting or fever.
        Twisted testicle: Sudden severe pain and swelling in one testicle.
      urgent:
        Urine infection: Burning and frequent urination with lower belly pain, fever, back pain or blood, or in a man, a child or pregnancy.
        Sore swollen testicle: An ache and swelling that have built up over days.
        Sexually transmitted infection: New discharge, painful sores or a slowly swelling sore testicle.
      routine:
        Lasting bladder symptoms: A weak stream, getting up at night, leaking or bed-wetting for months.
        Sexual health: Discharge, warts, a painless lump, erection trouble or a wish to be tested.
      self_care:
        Normal genital skin: Tiny painless bumps that have always been there, or a pimple or ingrown hair after shaving.
  women:
    ask:
      emergency:
        - {text: 'Could you be pregnant, with bleeding or severe belly pain?', not_for: male}
        - {text: 'Are you soaking a pad every hour?', not_for: male}
      urgent:
        - Do you have a fever or pelvic pain?
      routine:
        - {text: 'Has it happened for more than one cycle?', not_for: male}
    levels:
      emergency:
        Ectopic pregnancy: A missed period with one-sided pelvic pain, bleeding, shoulder-tip pain or faintness.
        Danger in late pregnancy: Bleeding, constant pain, early labour, a baby moving less, or severe headache with flashing lights and swelling.
        Heavy vaginal bleeding: Soaking pads within an hour, with clots or dizziness, or after a birth.
      urgent:
        Pelvic infection: Lower belly pain with fever and smelly discharge.
        Trouble in early pregnancy: Light painless spotting, or sickness that keeps fluids from staying down.
        Breast infection: A red, hot, painful breast with fever or chills.
        Emergency contraception: Unprotected sex or a burst condom in the last few days.
      routine:
        Period or menopause problems: Heavy, painful, irregular or absent periods, hot flushes, or spotting between periods or after the menopause.
        Breast lump: A new painless lump or a change in the breast or nipple.
        Fertility, hormones and smears: Trouble conceiving, months of irregular periods, a change of contraception or an abnormal smear.
      self_care:
        Period pain or thrush: Usual period cramps, mild morning sickness, or vaginal itching with thick white discharge and no fever or pain.
        Small change in a period: One period a few days early or late, or spotting after starting the pill or taking emergency contraception.
        Ordinary pregnancy discomfort: Mild sickness, constipation, a stuffy nose or brief stretching pains, with no bleeding.
  back:
    ask:
      emergency:
        - Have you lost bladder or bowel control, or feeling between your legs?
      urgent:
        - Do you have a fever, or new weakness in a leg?
      routine:
        - Has it lasted more than a month?
    levels:
      emergency:
        Compressed spinal nerves: Back pain with numbness between the legs, loss of bladder or bowel control or weakness of both legs.
        Spinal injury: Neck or back pain after a crash, a dive or a fall from a height.
      urgent:
        Back pain with warning signs: Back pain with fever, past cancer, brittle bones or a newly weak foot.
      routine:
        Lasting back pain or sciatica: Back or neck pain for weeks, or pain running down a leg or arm, with normal strength and bladder.
      self_care:
        Back strain or stiff neck: A few days of aching after lifting, gardening or sleeping awkwardly, with no numbness, weakness or fever.
  limbs:
    ask:
      emergency:
        - Is the limb cold, blue, numb or bent out of shape?
      urgent:
        - Are you unable to use it or put weight on it?
        - Is it hot, red and swollen?
      routine:
        - Has it lasted more than three weeks?
    levels:
      emergency:
        Bad fracture or dislocation: A deformed limb, bone through the skin, or an older person who cannot stand after a fall.
        Limb without blood supply: A suddenly painful, cold, pale or numb leg or arm.
        Infected joint: One hot, swollen joint that cannot be moved, with fever.
        Clot in the leg: A whole leg or calf that is painful, swollen and warm, after surgery, travel or bed rest.
      urgent:
        Possible fracture: Swelling, bruising and pain after an injury, with trouble gripping or bearing weight.
        Gout or a swollen joint: A suddenly red, swollen and very tender joint, with no fever.
        Limping child: A new limp or refusal to use a limb.
        Torn tendon or ligament: A pop with quick swelling, a joint that gives way, or being unable to push off or straighten a finger.
      routine:
        Lasting joint or tendon pain: Weeks or months of pain or stiffness in a knee, hip, shoulder, elbow, hand or heel.
        Varicose veins or aching legs: Bulging veins, mild ankle swelling by evening, or calf ache on walking for months.
      self_care:
        Sprain, bruise or sore muscles: Mild pain after a twist, a knock or exercise, while still able to walk and use the limb.
        Clicks, cramps and blisters: Painless clicking joints, a night cramp, a stubbed toe or a blister from shoes.
  wounds:
    ask:
      emergency:
        - Is the bleeding heavy and not stopping with pressure?
      urgent:
        - Is the wound deep, gaping, or from a bite?
        - Is redness spreading from it?
    levels:
      emergency:
        Major injury or bleeding: A road crash, a fall from a height, a stab or gunshot, a severed part, or bleeding that pressure does not stop.
        Serious burn: A large or deep burn, a burn to the face, an electric shock or inhaled smoke.
        Venomous bite: A snake bite, or a sting or bite with spreading swelling and illness.
      urgent:
        Cut that needs closing: A deep or gaping cut whose bleeding has stopped, or a dirty puncture wound.
        Animal or human bite: Any bite that broke the skin.
        Infected wound: A wound that has become red, hot and painful, with pus.
        Blistered burn: A blistered burn or scald up to the size of the palm.
        Exposure that needs prevention: A bite from a stray animal, a bat in the bedroom, a needlestick, a dirty puncture or sex with a risk of HIV in the last three days.
      self_care:
        Graze or small burn: A shallow cut, graze, blister, splinter, small burn or mild sunburn.
        Insect bite or sting: A small itchy or sore swelling at a bite or sting, in someone who feels well.
        Healing as expected: A scab, tattoo, piercing or surgical wound that itches or crusts and is less sore each day.
        No real exposure: Worry about rabies, HIV or other infection after contact with unbroken skin, or with no bite.
  skin:
    ask:
      emergency:
        - Do you have a fever with a rash that does not fade when pressed?
      urgent:
        - Is the skin hot and painful, with spreading redness?
      routine:
        - Has it lasted more than two weeks, or is a mole changing?
    levels:
      emergency:
        Rash with serious illness: High fever with purple or red spots that do not fade under a glass, or with headache, vomiting and prostration.
        Peeling or dying skin: Widespread blistering with mouth sores after a new drug, or darkening skin with extreme pain.
      urgent:
        Cellulitis or abscess: A spreading patch of red, hot, swollen, tender skin, or a large painful boil.
        Shingles: A painful band of blisters on one side of the body or face.
        Rash after a tick bite or new drug: An expanding ring after a tick bite, or a widespread rash after starting a medicine.
        Unexplained bruising: Many new bruises or pinpoint spots without injury.
      routine:
        Changing mole or lump: A mole that has grown or changed, a sore that does not heal, or a slowly growing lump.
        Lasting skin condition: Eczema, psoriasis, acne, hair loss or nail trouble that shop remedies have not helped.
        Cyst or fatty lump: A soft or rubbery lump under the skin that has grown slowly over months or years.
        Hair or nail change: Thinning hair, a bald patch, thick nails or a dark line in a nail, over months.
      self_care:
        Mild rash or dry skin: Dry, itchy patches, a mild contact or heat rash, or nappy rash, with no fever or oozing.
        Minor skin complaint: Athlete's foot, warts, dandruff, head lice or a few spots.
        Harmless marks: Skin tags, stretch marks, cherry spots, white flecks in a nail or a fading bruise, unchanged and painless.
  allergy:
    ask:
      emergency:
        - Is your tongue or throat swelling?
        - Are you wheezing or feeling faint?
      urgent:
        - Is the rash or swelling spreading over your body?
    levels:
      emergency:
        Anaphylaxis: Swelling of the tongue or throat, wheeze, vomiting or faintness soon after a food, a sting or a medicine.
      urgent:
        Widespread hives: Itchy welts over the body or puffy eyelids, with normal breathing and swallowing.
      routine:
        Suspected allergy: Repeated mild reactions to a food, or hay fever that medicines do not control.
  fever:
    ask:
      emergency:
        - Is there confusion, or unusual drowsiness?
        - Is there a rash that does not fade when pressed?
      urgent:
        - Has the fever lasted more than three days?
    levels:
      emergency:
        Sepsis: Fever or shaking chills with confusion, fast breathing, mottled skin, little urine or feeling gravely ill.
        Fever with weak immunity: Any fever during chemotherapy, after a transplant or without a spleen.
        Fever after tropical travel: High fever, rigors and sweats within weeks of visiting a tropical country.
        Heatstroke or hypothermia: Confusion or collapse after great heat or cold.
      urgent:
        Persistent fever: A fever for more than three days, or after an operation, or in a frail person.
  young-children:
    ask:
      emergency:
        - Is the child floppy or hard to wake?
        - Is it a baby under three months with a fever?
      urgent:
        - Is the child drinking much less, or passing less urine?
    levels:
      emergency:
        Seriously ill baby: Fever under three months, floppiness, a weak cry, green vomit, a bulging soft spot or refusing all feeds.
        Swallowed battery or poison: A child who has swallowed a button battery, magnets, tablets or a cleaning product.
      urgent:
        Feverish child: A child with a high or lasting fever who is drinking less, or has a rash, but is alert.
      routine:
        Growth or development: Slow weight gain, late speech or walking, or lasting trouble with behaviour.
      self_care:
        Mild childhood illness: A cold, teething, colic, mild chickenpox or a low fever in a child who plays, drinks and wets nappies.
        Normal baby things: Spitting up, baby acne, cradle cap or infrequent soft stools in a baby who feeds and grows well.
        Swallowed something harmless: A bit of crayon, a fruit stone or silica gel, with no choking, in a child who is playing.
  diabetes:
    ask:
      emergency:
        - Are you drowsy, vomiting or breathing fast with high blood sugar?
      urgent:
        - Are your sugar readings far higher or lower than usual?
    levels:
      emergency:
        Diabetic emergency: Very high sugar with vomiting, deep breathing or drowsiness, or low sugar with confusion.
      urgent:
        Uncontrolled diabetes: Days of very high readings or repeated lows, new great thirst with weight loss, or a sore on a diabetic foot.
      routine:
        Diabetes review: Readings that have drifted up over weeks, in a person who feels well.
  medicines:
    ask:
      emergency:
        - Have you taken an overdose or swallowed something poisonous?
      urgent:
        - Will you run out of an essential medicine today?
    levels:
      emergency:
        Overdose or poisoning: Too many tablets, a swallowed chemical, carbon monoxide, or drugs or alcohol with drowsiness.
        Severe withdrawal: Shaking, sweating and seeing things after stopping heavy drinking.
      urgent:
        Out of essential medicine: No insulin, epilepsy tablets, blood thinner or inhaler left.
      routine:
        Prescription or check-up: A repeat prescription, a mild side effect, test results, a vaccine, a letter or contraception.
      self_care:
        Reaction to a vaccine: A sore arm, aches or a slight fever for a day or two after an injection.
        Small slip with a medicine: One missed, doubled or expired dose of an everyday medicine or vitamin, with no symptoms.
        Question about everyday medicines: Whether common remedies can be taken together or with a drink.
  mind:
    ask:
      emergency:
        - Have you taken an overdose, or is anyone in danger right now?
      urgent:
        - Have you had thoughts of ending your life?
        - Are you unable to eat, sleep or look after yourself?
      routine:
        - Has it lasted more than two weeks?
    levels:
      emergency:
        Immediate risk to life: A suicide attempt, a plan with the means at hand, or an intention to hurt someone.
      urgent:
        Mental health crisis: Thoughts of suicide or self-harm, hearing voices, paranoia, or days without sleep and racing thoughts.
        Mania or early psychosis: Days without sleep, racing thoughts, or new voices or suspicions, in a person who is safe for now.
      routine:
        Depression or anxiety: Weeks of low mood, worry, panic, poor sleep or heavy drinking, with no thoughts of self-harm.
        Attention, habits and compulsions: Long-standing poor focus, intrusive thoughts, binge eating, or wanting to drink less.
      self_care:
        Passing stress: A few days of nerves, sadness or poor sleep with a clear cause, while coping.
        Worry after normal tests: Wanting reassurance about something that a clinician has examined and found harmless, with nothing new.
  tiredness:
    ask:
      emergency:
        - Are you confused, or too weak to stand?
      urgent:
        - Are you suddenly much weaker, or breathless on slight effort?
      routine:
        - Has it lasted more than three weeks, or have you lost weight?
    levels:
      routine:
        Lasting tiredness or weight change: Weeks or months of fatigue, feeling cold, night sweats, or gaining or losing weight without trying.
      self_care:
        Short-lived tiredness: Feeling drained for a few days after late nights, travel, a hangover or a cold.
  tests:
    ask:
      emergency:
        - Did the laboratory or a clinician tell you to go to hospital now?
      urgent:
        - Do you feel much more unwell than when the test was done?
    levels:
      emergency:
        Critical blood result: Potassium over 6.5, sodium under 120, haemoglobin under 7, very low platelets, a raised troponin or acid in the blood.
      urgent:
        Clearly abnormal result: A very high sugar or INR, marked anaemia, new jaundice or a sudden fall in kidney function, in a person who feels fairly well.
      routine:
        Result to follow up: Raised cholesterol, HbA1c, liver enzymes or TSH, low iron or vitamins, or a positive antibody test, with mild symptoms or none.
        Chance finding on a scan: A small nodule, cyst or disc bulge for which the report advises follow-up.
      self_care:
        Result barely out of range: One value just outside its range, or a finding reported as benign, with the rest normal and no symptoms.
