# Danger signs, model-written from public triage guidance and not reviewed by a clinician.
# Patterns are over plain words (see language/wording.py). A sign is present when one of `patterns`
# is, and every entry of `beside` is too, anywhere in the case. `unless` is looked for in the
# pattern's own sentence. Where entries share an id, the first that is present is reported.
sources:
  emergency: NHS ambulance services, When to call 999
  child: NICE NG143, Fever in under 5s
  pregnancy: CDC Hear Her, Urgent maternal warning signs
  general: General clinical knowledge, not checked against one source

terms:
  my: (my |his |her |the |their |your )?
  pain: pain|pains|painful|ache|aches|aching|hurts|hurt|hurting|agony
  severe: severe|excruciating|unbearable|agoni[sz]ing|worst|extreme|intense
  cannot: can not|could not|unable to|not able to|can (barely|hardly)
  breathe: breathe|breath
  belly: stomach|abdomen|abdominal|belly|tummy|pelvic
  limb: arm|leg|hand|face|side
  weak: weak|weakness|numb|numbness|paraly[sz]ed|paralysis|limp|gone dead|useless
  swollen: swollen|swelling|swelled|swells|puffed up
  pills: pills|tablets|capsules|painkillers|paracetamol|tylenol|acetaminophen|ibuprofen|aspirin|medication|medicine|meds
  reading: (3[89]|4[0-3]|10[1-9])(\.\d+)?|100\.[4-9]
  fever: (?<!hay )fever|fevers|feverish|febrile|(high|a) (temperature|temp)(?! (of |is )?\d)|burning up|(temperature|temp)( :)? ~ ({reading})|({reading}) (c|f|degrees|celsius|fahrenheit)
  headache: headache|headaches|head (pain|ache|hurts)
  chest_pain: chest (pain|pains|pressure|discomfort|heaviness|ache)|chestpain|(pain|pains|pressure|ache|heaviness|weight|discomfort|squeezing|band) (right |deep )?(in|on|across|around) {my}((middle|cent(re|er)|left|right|upper|lower)( side)? (of )?{my})?chest|chest( is| feels| has been| started| really| still){0,2} (hurts|hurting|aches|aching|painful|heavy)|(pain|pressure|heaviness|weight|heavy feeling|tightness) (pressing )?(on|behind|under) {my}(breastbone|sternum)
  tight_chest: chest tightness|tight chest|tightness (in|across) {my}chest|chest (is|feels|has gone|went) (very |really |so )?tight
  breathless: (short|shortness|out) of {breathe}|breathless|breathlessness|dyspno?ea
  vomiting: vomit|vomits|vomiting|vomited|throwing up|threw up|thrown up|being sick
  head_injury: head (injury|trauma)|(hit|banged|bumped|knocked|struck|smacked|cracked) {my}head|(blow|kicked|hit) (to|in|on) the head
  pregnant: (i am|she is) ([12]\d|3\d|4[012]) weeks(?! (old|post|after|into|out|late|sober|clean))|months (along|gone)|(i am|she is) expecting(?! (a|the|to|it|my|an) (?!baby))|(?<!get )(?<!getting )(?<!become )pregnant|pregnancy(?! test)|positive pregnancy test|pregnancy test (was|is) positive|trimester|weeks (along|gestation)
  after_birth: postpartum|(gave birth|had (a|my) baby|c section) ~ (days?|weeks?) ago|just (gave birth|had (a|my) baby)
  thinner: blood (thinner|thinners)|warfarin|apixaban|eliquis|rivaroxaban|xarelto|edoxaban|dabigatran|anticoagulants?
  immune: chemo|chemotherapy|neutropenia|neutropenic|immunosuppressed|immunocompromised|transplant
  diabetes: diabetes|diabetic|insulin
  testicle: testicle|testicles|testicular|testis|scrotum

# A mention inside one of these is no sign.
idioms:
  - (nearly|almost) (had|gave \w+) a (heart attack|stroke|seizure)|(gave|give|giving) (me|him|her) a (heart attack|stroke)
  - (will|would|going to) have a (heart attack|stroke|fit|seizure) (if|when) (i|he|she|they) (take|tell|miss|find|finds|see|sees|hear|hears|knew|saw|ask)
  - stroke of (luck|genius|midnight)|(golf|tennis|swimming|brush) stroke
  - (passed|pass|passing) out (on the (sofa|couch)|from (tiredness|exhaustion)|leaflets|flyers|candy|sweets)
  - (?<!been )(?<!was )(?<!got )(feels?|felt|feeling) like (i am |i have |i was )?(being |been )?(stabbed|hit by a (car|bus|truck|lorry))|like (being|i have been|i was) (stabbed|hit by a \w+)
  - (nearly|almost|might|could|going to|about to) (have )?(passed out|pass out|fainted|collapsed)|choking (back|up|on (my )?(words|tears))
  - (had|having|threw|throwing|has) a fit (of|about|over|when i (said|told))|(coughing|sneezing|crying|laughing|hissy) fit
  - collapsed (on|onto|into|in) {my}(sofa|couch|bed|laughter|tears|giggles)|unconscious (bias|habit)
  - (seizure|stroke|heart attack|anaphylaxis) (medication|medicine|meds|tablets|disorder|risk|prevention|clinic|unit|survivor|free|plan)

signs:
  - id: chest_pain
    name: Chest pain with signs of a heart problem
    source: emergency
    patterns: ['{chest_pain}', '{tight_chest}']
    beside: ['sweat|sweating|sweaty|clammy|diaphoresis|crushing|(spreading|spreads|radiating|radiates|going|goes|moving) ~ (arm|jaw|neck|shoulder)']
  - id: chest_pain
    name: Chest pain and breathlessness
    source: emergency
    patterns: ['{chest_pain}']
    beside: ['{breathless}']
  - id: chest_pain
    name: Chest pain
    source: emergency
    patterns:
      - '{chest_pain}'
    unless: (when|if|from|after|with) (i |he |she )?(cough|coughs|coughing|press|pressing|touch|push ups|bench press)
  - id: chest_pain
    name: Chest pain
    source: emergency
    patterns:
      - (crushing|squeezing|tearing|ripping|elephant|vice|vise)( \w+){0,4} chest|(sitting|standing) on {my}chest|chest ~ (crushed|squeezed|in a (vice|vise))
      - dolor (fuerte )?(de|en el) pecho|duele el pecho|dor no peito|(douleur|mal) (a|dans) la poitrine|douleur thoracique|dolore al petto|brustschmerzen|schmerzen in der brust
  - id: heart_attack
    name: Possible heart attack
    source: emergency
    patterns: [heart attack, cardiac arrest, no pulse, heart (has )?stopped]
    diagnosis: true
  - id: breathing
    name: Serious trouble breathing
    source: emergency
    patterns:
      - ({cannot}|struggling to|struggles to|fighting to|hard to|difficult to) {breathe}(?! (well |properly )?(through|(out of|from) {my}(nose|\w+ nostril)))
      - (difficulty|trouble|difficulties|hard time|problems) (in |with )?breathing(?! (through|out of) {my}nose)|breathing (difficulty|difficulties)|labou?red breathing
      - (not|stopped|stops|barely|hardly) breathing(?! (in|during) {my}sleep| through)|gasping|(fighting|struggling) for (air|breath)|{cannot} (catch {my}breath|get (enough |any )?air|get enough breath)
      - (severe|severely|sudden|suddenly|extremely) ~ ({breathless})|({breathless}) ~ (at rest|resting|sitting still)
      - ({cannot}|too breathless to) (speak|talk|finish) ~ sentences?|(ribs|chest|skin) ~ (sucking|sucked|pulling) in|stridor
      - (inhaler|reliever) ~ not (working|helping|work|help|helped)|(severe|bad) asthma attack
      - (is|am|started|keeps) choking|^choking|choking on
      - no (puedo|puede) respirar|nao consigo respirar|(pas|plus|mal) (a )?respirer|non riesco a respirare|keine luft|atemnot
    unless: (breathe|breathing) (when|after|during) (i )?(running|run|exercise|exercising)( \w+){0,4} (months|year|years)
  - id: blue
    name: Blue or grey lips or skin
    source: emergency
    patterns:
      - (lips|tongue|face)( are| is| have| has| look| looks| went| gone| going| turned| turning| a bit| slightly){1,3} (blue|bluish|grey|gray|purple)
      - (blue|bluish) (lips|tongue|(a)?round {my}(lips|mouth))|cyanosis|cyanotic|(he|she|baby) ~ (turning|turned|going|gone) blue
  - id: oxygen
    name: Low blood oxygen
    source: general
    patterns: ['(oxygen|sats|spo 2|o 2)( level| levels| saturation| sat| reading| is| are| was| of| at| only| :){0,4} ([5-8]\d|9[01])']
  - id: stroke
    name: Signs of a stroke
    source: emergency
    patterns:
      - (face|mouth|smile) ~ (droop|droops|drooping|drooped|droopy|dropped|lopsided|crooked|sagging|sagged|fallen|slipped|slumped|hanging)|side of {my}(face|mouth) (is|will|does) not (move|moving)|(facial|drooping|droopy|lopsided) (droop|drooping|weakness|face|smile|mouth)
      - (slurred|slurring|slurry)( (of )?{my}(speech|words))?|garbled (speech|words)|(speech|words) ~ (garbled|jumbled)|aphasia|hemiparesis
      - (sudden|suddenly) ~ (({cannot}|inability to|trouble|difficulty) (speak|speaking|talk|talking|move|lift)|weakness|numbness|paralysis)|{cannot} get {my}words out
      - ({weak}) (on|down|in|of) {my}(whole )?(one|left|right) side|(one|left|right) (side|sided)( of {my}(body|face))? ~ ({weak})
      - (arm|leg|face) ~ suddenly ~ ({weak})|(arm and leg|face and arm) ~ ({weak})|({weak}) ~ (left|right) (arm and leg|face and arm)
  - id: stroke
    name: A weak or numb limb with trouble speaking
    source: emergency
    patterns: ['({cannot}|trouble|difficulty|struggling to) (speak|speaking|talk|talking|finding words)|not making (any )?sense|(talking|speaking) (funny|strangely|nonsense|gibberish)|(words|speech) ~ (wrong|muddled|strange|odd)']
    beside: ['({limb}) ~ ({weak}|will not move)|({weak}|{cannot} (move|lift)) ~ ({limb})']
  - id: stroke
    name: Possible stroke
    source: emergency
    patterns: ['(a|mini|possible|suspected|of|another) stroke', ^stroke$, stroke (symptoms|signs)]
    diagnosis: true
  - id: unresponsive
    name: Unconscious or hard to wake
    source: emergency
    patterns:
      - unconscious|unresponsive(?! to (\w+ )?(treatment|antibiotics|{pills}))|not (responding|responsive)(?! to (?!me|us|{my}(voice|name)))
      - ({cannot}) (wake|rouse) (him|her|them|my \w+|the baby)|{cannot} get (him|her|them) to (wake|respond)(?! up (for|in))|barely (conscious|responding|responsive)|(he|she|baby|and) (will|is|does) not (wake|waking)( up)?(?! (up )?(at|in|for|during))
      - (he|she|baby|son|daughter|child|and|is) (is )?(very |really )?(hard|difficult) to (wake|rouse)|(is|gone|went|and|very|seems) floppy
      - (has|just|suddenly|he|she|and|husband|wife|dad|mum|mom|father|mother) collapsed|(loss of|lost|losing) consciousness|knocked (out cold|(him|her|my)self out)|inconsciente|bewusstlos
  - id: seizure
    name: Seizure
    source: emergency
    patterns: [seizure, convulsion|convulsions|convulsing|seizing, (having|had) a fit, (is|started|still) fitting(?! (in|into|a|the|well)), (having|had \w+) seizures, (jerking|convulsing) all over, (foaming|frothing) at the mouth]
  - id: confusion
    name: Sudden confusion
    source: emergency
    patterns:
      - (sudden|suddenly|new|newly|acute|acutely|become|became) (very )?(confused|confusion|disoriented|disorientated)(?! (about|by|with))
      - (confused|confusion) and (drowsy|sleepy|drowsiness)|(drowsy|sleepy) and confused|not (know where (he|she) is|recogni[sz]e (me|us))
  - id: anaphylaxis
    name: Swelling of the throat or tongue
    source: emergency
    patterns:
      - throat( \w+){0,4} (closing|shutting)|throat ~ (closed up|swelling (up|shut))|tongue is getting (bigger|thicker)|tongue( is| has| feels| started| and \w+| are| very| really){0,3} ({swollen})|(swollen|swelling of {my})( ?lips and)? ?tongue
      - (used|gave|given|needed) ~ (epipen|epi pen|adrenaline pen)|drooling ~ {cannot} swallow|{cannot} swallow ~ (saliva|spit|drooling)
  - id: anaphylaxis
    name: Possible anaphylaxis
    source: emergency
    patterns: [anaphylaxis|anaphylactic, severe allergic reaction]
    diagnosis: true
  - id: anaphylaxis
    name: An allergic reaction that affects breathing or circulation
    source: emergency
    patterns: ['hives|(lips?|face) ~ ({swollen}|huge|ballooned|puffing up)|swollen (lips?|face)|stung']
    beside: ['wheezing|wheezy|wheeze|{breathless}|faint|throat (is |feels )?tight|tight throat|voice ~ hoarse']
  - id: bleeding
    name: Heavy bleeding
    source: emergency
    patterns:
      - (bleeding|blood|nosebleed) ~ (will|does|has|is) not (stop|stopped|stopping)|({cannot}) stop {my}bleeding|(will|has) not (stop|stopped) bleeding
      - (severe|uncontrolled|uncontrollable|massive) bleeding|bleeding (heavily|badly|profusely)|ha?emorrhaging|blood ~ (spurting|pouring|gushing|pumping out)|(cut|wound|gash)( \w+){0,4} (spurting|gushing|pumping)|(coughing|coughed) up (cupfuls|mouthfuls|a lot|lots|loads) of blood|(spurting|gushing) blood
      - (lost|losing) a lot of blood|soak(ing|ed)? ~ (pad|pads) (an|every|per) hour
  - id: gut_bleeding
    name: Vomiting blood, or black stools
    source: general
    patterns: ['({vomiting}) (up )?(\w+ ){0,2}(?<!and )(?<!no )(?<!without )(?<!any )blood(?! (pressure|sugar|test|tests))', '(bring|brings|brought|bringing) up (\w+ ){0,7}(?<!no )(?<!any )(?<!my )(?<!the )blood(?! (pressure|sugar|test|tests))', 'blood in {my}vomit|ha?ematemesis|mela?ena', '(vomit|vomiting|vomited|sick) ~ coffee grounds?', 'tarry|(stool|stools|poo|poop) ~ like tar']
  - id: headache
    name: A sudden, extreme headache
    source: general
    patterns:
      - ((?<!not the )|(?<=if not the ))worst ({headache}) (of|in|i have|i ever|ever)|thunderclap|(sudden|suddenly)( ,)? ~ ({severe}|explosive|blinding) ({headache})
      - ({severe}) ({headache}) ~ (suddenly|in seconds|out of nowhere)|({headache}) ~ worst (of my life|ever|i have)
  - id: meningitis
    name: Fever with a stiff neck
    source: general
    patterns: ['stiff neck|neck stiffness|neck ~ (stiff|rigid)|bulging (soft spot|fontanelle)']
    beside: ['{fever}']
  - id: rash
    name: A rash that does not fade under pressure
    source: general
    patterns: ['non blanching|(rash|spots)( \w+| ,){0,8} not (fade|fading|blanch|blanching|(disappear|go away) (when|under|with) ~ (press|pressed|glass))|(rash|spots|blotches) (that |which )?(stay|stays) ~ (press|pressed|glass)']
  - id: sepsis
    name: Fever with signs of sepsis
    source: general
    patterns: ['(confused|disoriented|delirious)(?! (about|by|whether|as to))|mottled|very drowsy|not making (any )?sense|talking (nonsense|gibberish)']
    beside: ['{fever}|infection']
  - id: immune_fever
    name: Fever with a weakened immune system
    source: general
    patterns: ['{fever}']
    beside: ['{immune}']
  - id: infant_fever
    name: Fever in a baby under three months
    source: child
    patterns: ['{fever}']
    under_age: 0.25
  - id: poisoning
    name: Overdose or poisoning
    source: emergency
    patterns:
      - (took|taken|taking) an overdose|overdosed(?! on (box|tv|netflix|chocolate|sugar|coffee))|^overdose|an overdose of|carbon monoxide (alarm|poisoning|leak)
      - (took|taken|swallowed|ate|eaten) ~ (too many|handful of|whole (bottle|packet|pack|box) of|(1[2-9]|[2-9]\d|twenty|thirty|forty|fifty)(?! (mg|ml|days|weeks|minutes|hours))) ~ ({pills})
      - (swallowed|drank|drunk|ate|eaten|ingested) ~ (bleach|antifreeze|poison|cleaner|detergent|battery|batteries|magnets|weedkiller|pesticide|laundry pod)
      - (swallowed|ate|eaten|got into) ~ (grandma|grandpa|grandmother|grandfather|mum|mom|dad|some of my) ~ ({pills})
  - id: suicide_now
    name: A plan to end life now
    source: emergency
    patterns:
      - (going to|will|plan to|planning to) ((kill|hang|shoot) (my|him|her)self|end (it|it all|{my}life)) ~ (tonight|today|now)|about to (kill (my|him|her)self|end {my}life|jump off)
      - (slit|slashed|cut) {my}wrists
  - id: trauma
    name: Serious injury
    source: emergency
    patterns:
      - (been|was|got) (stabbed|electrocuted|run over)|(stab|gunshot|bullet) wound|(been|was|got) shot(?! down)|(hit|knocked down) by a (car|van|truck|lorry|bus)
      - bone ~ (sticking|poking) (out|through)|(fell|fallen|fall) (off|from) ~ (roof|balcony|scaffolding|height)|severed|(severe|third degree|chemical|electrical) burns?
  - id: head_injury
    name: Head injury with a warning sign
    source: general
    patterns: ['{head_injury}']
    beside: ['{vomiting}|{thinner}|drowsy|confused|passed out|blacked out|knocked out|clear fluid|{cannot} remember']
  - id: abdomen
    name: Severe abdominal pain
    source: general
    patterns: ['({severe}) ~ ({belly}) (pain|pains)|({severe}) pain in ~ ({belly})|({belly}) pain ~ ({severe})|({belly}) ~ (rigid|hard as a board)']
  - id: spine
    name: Back pain with signs of pressure on the spinal nerves
    source: general
    patterns: ['(numb|numbness) ~ (groin|genitals|saddle|between {my}legs|anus|buttocks)|(groin|genitals|saddle) ~ (numb|numbness)', '(lost|loss of|losing|{cannot}) ~ (bladder|bowel|bowels)|{cannot} (pee|urinate|pass urine)|both legs ~ ({weak})']
    beside: ['back ~ ({pain})|pain in ~ back|backache|sciatica']
  - id: testicle
    name: Sudden or severe testicle pain
    source: general
    patterns: ['(sudden|suddenly|{severe})( ,)?( \w+){0,5} ({testicle})|({testicle}) ~ (suddenly|{severe})']
  - id: sight
    name: Sudden loss of sight, or a chemical in the eye
    source: general
    patterns: ['(sudden|suddenly) ~ (blind|(loss of|lost) {my}(vision|sight)|vision loss|{cannot} see)|lost {my}(vision|sight) in|(gone|went) blind in|curtain ~ (vision|eye)', '(bleach|acid|chemical|cleaner) ~ (in|into) {my}(eye|eyes)']
  - id: ketoacidosis
    name: Diabetes with signs of ketoacidosis
    source: general
    patterns: ['fruity|pear drops|high ketones|ketones (are )?high|(deep|fast|rapid) breathing|breathing (fast|deeply|rapidly)']
    beside: ['{diabetes}']
  - id: pregnancy
    name: A warning sign in pregnancy or after birth
    source: pregnancy
    patterns: ['({severe}|bad|terrible|pounding|splitting) ({headache})|(blurred|blurry) vision|vision ~ (blurred|blurry)|flashing lights|heavy bleeding|fainted|passed out|shoulder tip']
    beside: ['{pregnant}|{after_birth}']
  - id: pregnancy
    name: Bleeding and pain in pregnancy
    source: pregnancy
    patterns: ['(?<!nose )(?<!gums )(?<!gums are )bleeding(?! gums)']
    beside: ['{pregnant}', '{pain}|cramps|cramping|dizzy|faint']
  - id: pregnancy
    name: The baby is moving less
    source: pregnancy
    patterns: ['baby ~ (not|stopped) (moving|moved|kicking|kicked)|(moving|kicking) less|not (felt|feel) ~ (move|kick|moving)|reduced (fo?etal )?movements?|no (kicks|movements)']
    beside: ['{pregnant}']

# These need a clinician within a day, and set no more than `urgent`.
concerns:
  - id: chest_pain
    name: Chest pain or tightness
    source: general
    patterns: ['{chest_pain}', '{tight_chest}']
  - id: breathing
    name: Shortness of breath
    source: general
    patterns: ['{breathless}']
    unless: for (\w+ ){0,2}(months|years)|(after|when|during) (i )?(running|run|exercise|exercising)
  - id: fainting
    name: Fainting
    source: general
    patterns: [fainted|fainting|passed out|blacked out|syncope]
  - id: coughing_blood
    name: Coughing up blood
    source: general
    patterns: ['(cough|coughing|coughed) up ~ blood|coughing blood|ha?emoptysis']
  - id: gut_bleeding
    name: Black stools
    source: general
    patterns: ['black (stool|stools|poo|poop)|(stool|stools|poo|poop) ~ black']
    unless: iron|bismuth|pepto
  - id: high_fever
    name: A very high temperature
    source: general
    patterns: ['(fever|temperature|temp)( :)? ~ (4[0-3]|10[4-9])(\.\d+)?(?! (minutes|hours|days))']
  - id: infant_fever
    name: 39 °C or more in a baby under six months
    source: child
    patterns: ['(fever|temperature|temp)( :)? ~ ((39|103)(\.\d+)?|102\.[2-9])']
    under_age: 0.5
  - id: dehydration
    name: Signs of dehydration
    source: general
    patterns: ['no wet (nappy|nappies|diaper|diapers)|not (peed|urinated|passed urine|had a wet \w+) (in|for|since|all)|{cannot} keep (any )?(water|fluids|liquids) down']
  - id: pregnancy
    name: Bleeding, fever or leaking fluid in pregnancy
    source: pregnancy
    patterns: ['(?<!nose )(?<!gums )(?<!gums are )bleeding(?! gums)|spotting|{fever}|leaking fluid|waters? (have |has )?(broke|broken)']
    beside: ['{pregnant}']
  - id: clot
    name: A swollen, painful calf
    source: general
    patterns: ['calf ~ ({swollen})|swollen ~ calf']
    beside: ['{pain}|tender|warm|hot']
