# Danger signs, model-written from public triage guidance and not reviewed by a clinician.
# Patterns are over plain words (see language/wording.py). A sign is present when one of `patterns`
# is, and every entry of `beside` is too, anywhere in the case (but not another adult's beside the
# speaker's own). `unless` is looked for in the pattern's own sentence, and `explained_by` anywhere.
# A pattern that holds {fever} is also met by a reading of 38 °C or more. What has gone on unchanged
# for months counts only if it is `lasting`.
# Where entries share an id, the first that is present is reported.
sources:
  emergency: NHS ambulance services, When to call 999
  child: NICE NG143, Fever in under 5s
  pregnancy: CDC Hear Her, Urgent maternal warning signs
  adult_vitals: Royal College of Physicians, NEWS2
  child_vitals: NICE NG143, with limits by age from general clinical knowledge
  sepsis: NICE NG51, Suspected sepsis
  general: General clinical knowledge, not checked against one source

terms:
  my: (my |his |her |the |their |your )?
  # Where on the body, between a thing and what is said of it: "the cut on my arm is gushing".
  site: ( (on|in|of|from|out of) ((my|his|her|the)( left| right)? \w+|top)){0,2}
  pain: pain|pains|painful|ache|aches|aching|hurts|hurt|hurting|agony
  severe: severe|excruciating|unbearable|agoni[sz]ing|worst|extreme|intense|horrendous|violent|(10|9|ten|nine) (out of )?(10|ten)|10 out of
  bad: '{severe}|bad|terrible|pounding|very strong|banging|thumping|blinding|dreadful|splitting|awful|horrible'
  cannot: can not( really| even)?|(no|not) can|could not|unable to|not( been)? able to|can (barely|hardly)
  breathe: breathe|breath
  belly: stomach|abdomen|abdominal|belly|tummy|pelvic|abd|abdo|guts?|epigastric
  limb: arm|leg|hand|face|side
  weak: weak|weakness|numb|numbness|paraly[sz]ed|paralysis|limp|gone dead|useless
  swollen: swollen|swelling|swelled|swells|puffed up
  pills: pills|tablets|capsules|painkillers|paracetamol|tylenol|acetaminophen|ibuprofen|aspirin|medication|medicine|meds
  fever: (?<!hay )(?<!cabin )(?<!glandular )fever(?! (blisters?|reducer|dream))|fevers|feverish|febrile|pyrexia|pyrexial|(high|a|raised|with|has|running) (temperature|temp)(?! (of |is |[:] )?(\d|normal|fine|changes?|check))|burning up
  headache: headache|headaches|head (pain|ache|hurts)|(?<=severe )ha
  chest_pain: chest (pain|pains|pressure|discomfort|heaviness|ache)|chestpain|chest has an? (\w+ )?(pain|ache)|pain [,:] chest(?= [,.]|$)|(pain|pains|pressure|ache|heaviness|weight|discomfort|squeezing|band) (right |deep )?(in|on|of|at|across|around) {my}((middle|cent(re|er)|left|right|upper|lower)( side)? (of )?{my})?chest|chest( is| feels| has been| started| really| very| so| still| (tight|sore) and){0,3} (hurts|hurting|aches|aching|painful|heavy)|(pain|pressure|heaviness|weight|heavy feeling|tightness) (pressing )?(on|behind|under) {my}(breastbone|sternum)|(chest|sternum|breastbone)( is| was| feels)? (in|under) (\w+ )?(pain|agony|pressure)|(hurts|hurting|aching) (in|across) {my}chest|(substernal|retrosternal|precordial) (pain|pressure|discomfort)|(c o|with|has|reports|central|crushing|severe) cp
  tight_chest: chest tightness|tight chest|tightness (in|across) {my}chest|chest (is|feels|has gone|went) (very |really |so )?tight|tight (feeling|band) (in|across|around|round) {my}chest|chest tight
  breathless: (short|shortness|out) of {breathe}|breathless|breathlessness|dyspno?ea|sob(?! (story|and cry))(?<!to sob)(?<!i sob)
  hard_breathing: (difficulty|trouble|difficulties|hard time|problems) (in |with )?breathing(?! (through|out of) {my}nose)|breathing (difficulty|difficulties)
  vomiting: vomit|vomits|vomiting|vomited|throwing up|threw up|thrown up|being sick|puking|puked|throws up|(been|was) sick (once|twice|again|\w+ times)|emesis
  head_injury: head (injury|trauma)|(hit|banged|bumped|knocked|struck|smacked|cracked) {my}head|(blow|kicked|hit) (to|in|on) the head|clashed heads|(landed|fell) on {my}head|head (strike|hit the)
  pregnant: (i am|she is) ([12]\d|3\d|4[012]) weeks(?! (old|post\w*|after|into|out|late|sober|clean)\b)|months (along|gone)|(i am|she is) expecting(?! (a|the|to|it|my|an) (?!baby)\b)|(?<!get )(?<!getting )(?<!become )pregnant|pregnancy(?! test)|positive pregnancy test|pregnancy test (was|is) positive|trimester|weeks (along|gestation)|\d+ (weeks|wks|w) (preg|ga)
  birth: (gave|give|given|giving|made|make) birth|born (my|a|the) (baby|son|daughter)|delivered of an? \w+|(?<!was )(?<!were )delivered|(vaginal|forceps|normal|home) (delivery|birth)|c ?section|ca?esarean|n?svd|lscs|vbac|childbirth|(had|having) (twins|baby|bub|(a|my|her|our|the) ((first|second|third|new|little) )?(baby|bub|child|twins|son|daughter|little \w+))|baby (was born|came)|(baby|little (girl|boy|one)) arrived
  after_birth: (?<!months )(?<!year )(?<!years )(post ?partum|post ?natal)(?! (depression|anxiety|hair))|{birth}( \w+){0,5} ((days?|weeks?|wks?|fortnight) (ago|back)|before {first_weeks}|(last|this) (week|night|morning)|this month|(mon|tues|wednes|thurs|fri|satur|sun|yester|to)day)|(just|recently) {birth}|({birth}|after (the |my )?(birth|delivery))( [,:]| x)? {first_weeks}(?! (early|late|before|over\w*|from|away))|lochia|(days?|weeks?|wks?|\d d|(day|d) \d+) (pp|(after|since|post|s p|out from) (\w+ ){0,2}({birth}|birth|delivery))|since (giving birth|the birth|my c section)|(ppd|pnd|pp day) \d\d?(?! (years?|months?|weeks?|mm))|(home|discharged) from ~ (maternity|labou?r ward)
  first_weeks: (\d|[123]\d|two|three|four|five|six|seven|eight|nine|ten|few) days?|([1-6]|a|one|two|three|four|five|six) (weeks?|wks?)
  new_baby: (baby|son|daughter|twins|s?he)( is| are)? {first_weeks} old|(my|our|have a) {first_weeks} old(?= [,.]|$| (baby|son|daughter|girl|boy|is|has|and|at|who|with)\b)|(son|daughter|twins|s?he) (was|were) born ({first_weeks} ago|last week)|(my|our) newborn
  thinner: blood (thinner|thinners)|warfarin|apixaban|eliquis|rivaroxaban|xarelto|edoxaban|dabigatran|anticoagulants?
  immune: chemo|chemotherapy|neutropenia|neutropenic|immunosuppressed|immunocompromised|transplant|spleen (removed|out)|splenectomy|asplenia|sickle cell (disease|ana?emia)
  diabetes: diabetes|diabetic|insulin|t 1 d|t 1 dm|type (1|one)
  confused: (confused|confusion|disoriented|disorientated|delirious|muddled)(?! (about|by|whether|as to|with|because|on|why|what|if|here)\b)(?<!i am confused)(?<!so confused)|not making (any |much )?sense|(talking|mumbling|speaking) (nonsense|gibberish)|not know (what (day|year)|where (he|she) is|who (i am|we are))
  drowsy: (very|so|really|unusually|increasingly|extremely|too) drowsy|(hard|difficult|struggling) to (keep (him |her )?awake|rouse)|{cannot} keep (him|her) awake|(dozing|nodding|drifting|falling) (off|asleep) mid sentence|somnolent|obtunded
  rigors: rigors?|(shaking|violent|uncontrollable) (chills|shivering|shivers)|(shaking|shivering) (uncontrollably|violently|with chills)|teeth ~ (chatter|chattering)
  heavy: severe|severely|heavy|heavily|badly|profuse|profusely|uncontrolled|uncontrollable|uncontrollably|massive|massively|non stop|nonstop|out of control
  pads: pad|pads|towel|towels|tampon|tampons|bandage|bandages|dressing|dressings
  hourly: (every|each|per|an|in|within|under|in under|in less than) (an |one |1 |the last |the past |half (an )?)?(hour|hr)|in (under |less than )?(two|2) hours|hourly|q (\d+ )?(h|hr|hour|min|mins|minutes)|(every|each|in|within) (\d+|ten|fifteen|twenty|thirty|forty five) (minutes|mins|min)|(faster|quicker) than|one after (another|the other)|back to back
  soaking: (soak|soaks|soaked|soaking|fill|filling|filled|saturating|saturated|drenching|changing|change|(going|gone|went|bleeding|bled) through)( \w+){0,4} {pads}( \w+){0,2} {hourly}|{pads} (an|per|or|every|every half) (hour|hr)
  big_clots: clots?( \w+){0,4} (egg|eggs|(\w+ )?balls?|plums?|lemon|lime|fist|hand|palm|orange|apple)|(large|huge|big|massive|(egg|golf ball|plum|fist) sized?) (blood )?clots?
  poison: bleach|antifreeze|poison|cleaner|detergent|battery|batteries|magnets|weedkiller|weed killer|pesticide|(laundry|dishwasher|tide) (pod|pods|capsule|tablet)|lamp oil|petrol|gasoline|paraffin|vape (liquid|juice)|white spirit|wild mushrooms?
  looked_into: (ecg|ecgs|ekg|ekgs|troponin|troponins|echo|echocardiogram|stress test|holter|work ?up|angiogram|cardiologist|heart tests?)( \w+| ,){0,10} (normal|fine|clear|negative|unremarkable|perfect|cleared)|(normal|clear|negative|clean) (ecg|ecgs|ekg|ekgs|troponin|echo|stress test|work ?up)|(diagnosed|told|(doctor|gp|er|they) said)( \w+){0,5} (costochondritis|panic attacks?|muscular|heart (is|was) (fine|healthy|normal))|(heart (checked|tested)|(check|checked|tested) {my}heart)( \w+){0,2} ((multiple|several|many|\d) times|and (it )?(is|was) (fine|healthy|normal))
  chest_wall: (hurts|sore|tender|worse|pain|only) (\w+ ){0,2}(when|if) i (press|push|poke|touch|twist|stretch)|reproducible|chest day|bench (press|pressing)|push ups|pushups
  seconds_long: (lasts?|lasted|lasting|for) ((like|about|only|just|maybe|a|few|couple|of|split|to|or|\d+|one|two|three|five|ten) ){1,4}(second|seconds|secs)
  weeks_long: (for|past|last|over) (\w+ ){0,3}weeks|weeks (now|of)
  lung_disease: copd|emphysema|(target|usually|normally|baseline) ~ (88|89|90)
  athlete: athlete|marathons?|runner|triathlete|cyclist|rower
  cry: cry|cries|crying|scream|screams|screaming|wail|wailing|shriek\w*|squeal\w*|moan|moans|moaning|whimper\w*
  # A few words of one sentence, none of which denies.
  then: ( (?!(no|not|never|without|nil|but|fine|normal)\b)\w+| [,:]){0,6}
  blood: blood(?! (pressure|sugars?|tests?|work|results?)\b)
  much: (a lot|lots|loads|pints|plenty) of|(so|too|very) much
  soft_spot: (soft spot|fontanelle|fontanel|(?<=bulging )af){site}
  testicle: testicle|testicles|testicular|testis|scrotum

# A mention inside one of these is no sign.
idioms:
  - (nearly|almost|about|practically) (had|gave \w+) a (heart attack|stroke|seizure)|(gave|give|giving) (me|him|her) a (heart attack|stroke)
  - (will|would|going to) have a (heart attack|stroke|fit|seizure) (if|when) (i|he|she|they) (take|tell|miss|find|finds|see|sees|hear|hears|knew|saw|ask)
  - stroke of (luck|genius|midnight)|(golf|tennis|swimming|brush) stroke
  - (passed|pass|passing) out (on the (sofa|couch)|from (tiredness|exhaustion)|leaflets|flyers|candy|sweets)
  - (?<!been )(?<!was )(?<!got )(feels?|felt|feeling) like (i am |i have |i was )?(being |been )?(stabbed|hit by a (car|bus|truck|lorry))|like (being|i have been|i was) (stabbed|hit by a \w+)
  - (nearly|almost|practically|(?<=i )about|might|could|going to|about to) (have )?(passed out|pass out|fainted|collapsed)|choking (back|up|on (my )?(words|tears))
  - (had|having|threw|throwing|has) a fit (of|about|over|when i (said|told))|(coughing|sneezing|crying|laughing|hissy) fit
  - collapsed (on|onto|into|in) {my}(sofa|couch|bed|laughter|tears|giggles)|unconscious (bias|habit)
  - '{cannot} {breathe} ((for|from|with) (worry|worrying|laughing|laughter)|(just )?thinking about it)'
  - never (fully|quite|properly|completely) (fainted|passed out|blacked out)|what (temp\w* )?(counts as|is considered) a fever
  - (hand|arm|foot|leg|wrist|ear|ears|valve)( \w+){0,3} floppy
  - (seizure|stroke|heart attack|anaphylaxis) (medication|medicine|meds|tablets|disorder|risk|prevention|clinic|unit|survivor|free|plan|scare)

signs:
  - id: chest_pain
    name: Chest pain with signs of a heart problem
    source: emergency
    patterns:
      - '{chest_pain}'
      - '{tight_chest}'
    beside: ['(?<!night )(sweat|sweating|sweaty)|clammy|diaphoresis|diaphoretic|crushing|(spreading|spreads|spread|radiating|radiates|radiation|going|goes|moving|crept) ~ (arm|arms|jaw|neck|shoulder)']
  - id: chest_pain
    name: Chest pain and breathlessness
    source: emergency
    patterns: ['{chest_pain}']
    beside: ['{breathless}']
    explained_by: '{looked_into}'
  - id: chest_pain
    name: Chest pain
    source: emergency
    patterns: ['{chest_pain}']
    unless: '(when|if|from|after|with) (i |he |she )?(cough|coughs|coughing|press|pressing|touch)|{weeks_long}|{seconds_long}'
    explained_by: '{looked_into}|{chest_wall}|{chest_pain} ~ {seconds_long}|{seconds_long} (, )?i (had|get|got|felt) (\w+ ){0,2}{chest_pain}'
  - id: chest_pain
    name: Chest pain
    source: emergency
    patterns:
      - (crushing|squeezing|tearing|ripping|elephant|vice|vise)( \w+){0,4} chest|(sitting|standing) on {my}chest|chest ~ (crushed|squeezed|in a (vice|vise))
      - dolor (fuerte )?(de|en el) pecho|duele el pecho|dor no peito|(douleur|mal) (a|dans) la poitrine|douleur thoracique|dolore al petto|brustschmerzen|schmerzen in der brust
  - id: heart_attack
    name: Possible heart attack
    source: emergency
    patterns: ['heart attack|cardiac arrest|stemi']
    diagnosis: true
    explained_by: '{looked_into}'
  - id: heart_attack
    name: No heartbeat
    source: emergency
    patterns: ['no pulse(?! (ox|oximeter))|{cannot} (find|feel) (a|his|her) pulse|(his|her) heart (has )?stopped|(doing|giving|started) cpr']
  - id: heart_attack
    name: Indigestion or arm pain with sweating
    source: general
    patterns: ['indigestion|heartburn|(jaw|left arm|both arms) <> {pain}']
    beside: ['clammy|cold sweats?|(drenched|soaked|dripping) (in|with) sweat']
  - id: breathing
    name: Serious trouble breathing
    source: emergency
    patterns:
      - '({cannot}|struggling to|struggles to|fighting to|hard to|difficult to) {breathe}(?!( in)?( quite| as| very){0,2} (deeply|deep|fully)| (well |properly )?(through|(out of|from)( \w+){0,5} (nose|nostrils?)))'
      - '{hard_breathing}(?! (for|over) ~ (days|week|weeks)\b)|labou?red breathing'
      - 'gasping|(fighting|struggling) for (air|breath)|{cannot} (catch {my}breath|get (enough |any )?air|get enough breath)'
      - '(severe|severely|sudden|suddenly|extremely) ~ ({breathless})|({breathless}) ~ (at rest|resting|sitting still)'
      - '({cannot}|too breathless to) (speak|talk|finish) ~ sentences?|(ribs|chest|skin) ~ (sucking|sucked|pulling) in|stridor'
      - '(inhaler|reliever) ~ not (working|helping|work|help|helped)|(severe|bad) asthma attack'
      - '(is|am|started|keeps) choking|^choking|choking on'
      - 'no (puedo|puede) respirar|nao consigo respirar|(pas|plus|mal) (a )?respirer|non riesco a respirare|keine luft|atemnot'
      - 'breathing( is| has| has been| seems| looks| sounds| got| getting| become| very| really| so){1,3} (difficult|hard|labou?red|a struggle|impossible)|respiratory (distress|arrest|failure)|accessory muscles?|silent chest|(air|breath) will not (go|come) in'
      - '(harsh|rasping|high pitched|squeaky) (\w+ )?(noise|sound)( \w+){0,4} (breathes|breath|breathing) in|(pauses|paused|pausing|gaps) (in )?{my}breathing(?! (in|during) {my}sleep)'
    unless: '(breathe|breathing) (when|after|during) (i )?(running|run|exercise|exercising)|(nose|nostril|nostrils) (is |are )?(so )?(blocked|stuffy|stuffed|congested)'
  - id: breathing
    name: Not breathing
    source: emergency
    patterns: ['(not|stopped|stops|barely|hardly) breathing(?! (in|during) {my}sleep| through| (that |too |any )?(fast|hard|heavily|faster|funny|weird))|(pulled|rescued) ~ (out of|from) the (\w+ )?(pool|water|lake|sea|pond)|(nearly|almost) drowned(?! myself)|near drowning']
  - id: breathing
    name: Breathlessness with signs of a clot
    source: general
    patterns: ['{breathless}|(cough|coughing|coughed) (up )?blood']
    beside:
      - '(calf|thigh) <> ({swollen}|{pain}|sore|tender)'
      - 'flight|flew|surgery|operation|cast|dvt|clot|{swollen}'
  - id: breathing
    name: Burns or smoke that reach the airway
    source: general
    patterns: ['singed|soot|sooty|(inhaled|breathed in) ~ smoke|smoke inhalation']
    beside: ['hoarse|croaky|{breathless}|wheezing|throat ~ tight']
  - id: blue
    name: Blue or grey lips or skin
    source: emergency
    patterns:
      - '(lips|tongue|face)( are| is| have| has| look| looks| went| gone| going| turned| turning| a bit| slightly){1,3} (blue|bluish|grey|gray|purple)'
      - '(blue|bluish) (lips|tongue|(a)?round {my}(lips|mouth))|cyanosis|cyanotic|(he|she|baby) ~ (turning|turned|going|gone) blue'
      - '(lips|tongue) (blue|bluish|grey|gray|dusky)|(grey|gray|dusky|purple) (lips|(a)?round {my}(lips|mouth))|(and|and is|keeps) (going|turning) blue'
    unless: 'bruise|bruised|bruising|lolly|popsicle|slushie|candy|dye|blueberries'
  - id: stroke
    name: Signs of a stroke
    source: emergency
    patterns:
      - '(face|mouth|smile) ~ (droop|droops|drooping|drooped|droopy|dropped|lopsided|crooked|sagging|sagged|fallen|slipped|slumped|hanging)|side of {my}(face|mouth) (is|will|does) not (move|moving)|(droop|drooping) (on|of|in|to) ((one|the|left|right|side|of|his|her|my) ){1,5}(face|mouth)|(facial|drooping|droopy|lopsided) (droop|drooping|weakness|face|smile|mouth)'
      - '(slurred|slurring|slurry)( (of )?{my}(speech|words))?|garbled (speech|words)|(speech|words) ~ (garbled|jumbled)|aphasia|hemiparesis'
      - '(sudden|suddenly) ~ (({cannot}|inability to|trouble|difficulty) (speak|speaking|talk|talking|move|lift)|weakness|numbness|paralysis)|{cannot} get {my}words out'
      - '({weak}) (on|down|in|of) {my}(whole )?(one|left|right) side|(one|left|right) (side|sided)( of {my}(body|face))? ~ ({weak})'
      - '(arm|leg|face) ~ suddenly ~ ({weak})|(arm and leg|face and arm) ~ ({weak})|({weak}) ~ (left|right) (arm and leg|face and arm)'
      - 'hemiplegia|dysarthria|dysphasia|(left|right|lt|rt) (side |sided )?motor weakness|{cannot} (move|lift|raise|feel) {my}(left|right) (side|arm (and|or) leg)'
    unless: 'tipsy|dentist|dental|novocaine'
  - id: stroke
    name: A weak or numb limb with trouble speaking
    source: emergency
    patterns: ['({cannot}|trouble|difficulty|struggling to) (speak|speaking|talk|talking|finding words)|not making (any )?sense|(talking|speaking) (funny|strangely|nonsense|gibberish)|(words|speech) ~ (wrong|muddled|strange|odd)']
    beside: ['({limb}) ~ ({weak}|will not move)|({weak}|{cannot} (move|lift)) ~ ({limb})']
  - id: stroke
    name: Possible stroke
    source: emergency
    patterns:
      - '(a|mini|possible|suspected|acute|of|another) stroke'
      - '^stroke(?= [.,]|$)'
      - 'stroke (symptoms|signs)'
    diagnosis: true
  - id: unresponsive
    name: Unconscious or hard to wake
    source: emergency
    patterns:
      - 'unconscious|unresponsive(?! to (\w+ )?(treatment|antibiotics|{pills}))|not (responding|responsive)(?! to (?!me|us|{my}(voice|name)))'
      - '({cannot}) (wake|rouse) (him|her|them|my \w+|the baby)|{cannot} get (him|her|them) to (wake|respond)(?! up (for|in))|barely (conscious|responding|responsive)|(will|can) not wake( up)? (properly|fully)(?! (in|until|without)\b)|(he|she|baby|and) (will|is|does) not (wake|waking)( up)?(?! (up )?(at|in|for|during)\b)'
      - '(he|she|baby|son|daughter|child|and|is) (is )?(very |really )?(hard|difficult) to (wake|rouse)|(is|gone|went|and|very|seems) floppy'
      - '(has|just|suddenly|he|she|and|husband|wife|dad|mum|mom|father|mother) collapsed|(loss of|lost|losing) consciousness|knocked (out cold|(him|her|my)self out)|inconsciente|bewusstlos'
      - '(only|just) (groans|moans|grunts|mumbles) when|(rousable|responds|responsive|responding) only to pain|only (responds|responsive|responding) to pain|barely answering|(does|will) not (respond|react) (to|when) (me|us|i|we|{my}(name|voice))|(will|can) not be (woken|roused)|out cold|unrousable|comatose|(he|she|baby|and) (is |has )?(going|gone|went) limp|mental (status )?change|altered (mental|mentality|consciousness)|gcs (of )?([3-9]|1[0-2])'
  - id: seizure
    name: Seizure
    source: emergency
    patterns:
      - '(had|having|has) (a|an|another|{my}first) (\w+ )?(seizure|convulsion)|convulsing|seizing(?! up)|status epilepticus|(having|had) a fit|(is|started|still) fitting(?! (in|into|an?|the|well)\b)|(having|had \w+) seizures|jerking all over|(foaming|frothing) at the mouth'
      - '(went|gone) (stiff|rigid)( \w+| ,){0,7} (jerking|jerked|shaking|twitching)|eyes ~ rolled( \w+| ,){0,6} (jerking|jerked|stiff)'
  - id: seizure
    name: Seizure
    source: emergency
    patterns: ['seizure|convulsion|convulsions']
    diagnosis: true
  - id: confusion
    name: Sudden confusion
    source: emergency
    patterns:
      - '(sudden|suddenly|new|newly|acute|acutely|become|became) (very )?(confused|confusion|disoriented|disorientated)(?! (about|by|with)\b)'
      - '(confused|confusion) and (drowsy|sleepy|drowsiness)|(drowsy|sleepy) and confused|not (know where (he|she) is|recogni[sz]e (me|us))'
      - '(confusion|confused) ~ (came on|started) suddenly|(does|did) not know what (day|year) it is'
  - id: confusion
    name: Confusion with drowsiness or jaundice
    source: emergency
    patterns: ['{confused}']
    beside: ['{drowsy}|jaundiced|jaundice|cirrhosis']
  - id: low_sugar
    name: Very low blood sugar
    source: general
    patterns: ['(sugar|sugars|glucose|bg|bgl|bsl|cbg|glucometer|meter) ~ ([12]\.\d|[34]\d)(?! (g|grams|minutes|mins|hours|days|years|mmol|units|points)\b)']
    beside:
      - '{diabetes}|gliclazide|glipizide|hypo|hypoglyca?emia'
      - '{confused}|drowsy|mumbling|twitching|sweaty|sweating|sweat'
    unless: 'high|hi|ketones'
  - id: anaphylaxis
    name: Swelling of the throat or tongue
    source: emergency
    patterns:
      - 'throat( \w+){0,4} (closing|shutting)|throat ~ (closed up|swelling (up|shut))|throat (is|started|keeps) swelling|tongue is getting (bigger|thicker)|tongue( is| has| feels| started| and \w+| are| very| really){0,3} ({swollen})|(swollen|swelling of {my})( ?lips and)? ?tongue'
      - '(used|gave (him|her|myself)|given|needed) ~ (epipen|epi pen|adrenaline pen)|drooling ~ {cannot} swallow|{cannot} swallow ~ (saliva|spit|drooling)'
      - '{cannot} swallow ~ (saliva|spit)|(having|have|has) to spit (out )?(all )?{my}saliva|(airway) <> (swollen|swelling|closing|blocked)|tongue ~ pushed up'
    unless: '(bit|bitten|burnt|burned|pierced) {my}tongue|piercing|ulcer|canker'
  - id: anaphylaxis
    name: Possible anaphylaxis
    source: emergency
    patterns: [anaphylaxis|anaphylactic, severe allergic reaction]
    diagnosis: true
  - id: anaphylaxis
    name: An allergic reaction that affects breathing or circulation
    source: emergency
    patterns: ['hives|welts|(lips?|face) ~ ({swollen}|huge|ballooned|puffing up)|swollen (lips?|face)|stung(?! (to|when|a (bit|little))\b)|(bee|wasp|hornet) sting']
    beside: ['wheezing|wheezy|wheeze|stridor|(squeaky|squeaks|whistling|whistles|noisy|high pitched)( \w+){0,5} (breathes|breathing|breathe)|{breathless}|(?<!a )faint|(throat) <> (tight|tightening|tightness|swelling)|(voice|cry) <> (hoarse|croaky)|(trouble|difficulty|hard to|{cannot}) (swallow|swallowing)']
  - id: bleeding
    name: Heavy bleeding
    source: emergency
    patterns:
      - '(bleeding|{blood}|nosebleed)( \w+){0,5} (,|and|but) (it (will|does|has) not (stop|stopped)|(i |we )?{cannot} (stop it|(get|make) it (to )?stop))'
      - '(bleeding|blood|nosebleed){site} ~ (will|does|has|is) not (stop|stopped|stopping|slowing|slow|let up|letting up)|({cannot}) (stop|control|stem) {my}(bleeding|blood)|(will|has|does) not (stop|stopped) bleeding|{cannot} get ({my}bleeding to stop|(\w+ ){1,2}to stop bleeding)'
      - '(bleeding|bleeds|bleed)( (from|out of) {my}\w+( \w+)?)?( is| was| very| really| so| quite| pretty| has got| got| getting){0,3} ({heavy}|(very|really|so) bad|so much|a lot|a ton|loads|buckets|everywhere|like (crazy|mad|hell)|terribly|something \w+(?= [,.]|$))|(very|really) bad bleeding|bleeding [,:] {heavy}(?= [,.]|$)|({heavy}) (vaginal |rectal |arterial )?(bleeding|blood loss)|ha?emorrhaging|bleeding out(?! of)'
      - '(blood|artery|vein|wound|cut|gash) <> (spurting|spurts|pouring|gushing|gushes|squirting|spraying)|blood ~ pumping out|(cut|wound|gash|vein){site}( \w+){0,4} (spurting|gushing|pumping)|(coughing|coughed) up (cupfuls|mouthfuls|a lot|lots|loads) of blood'
      - 'blood (is )?everywhere|blood (just )?keeps (coming|pouring|flowing)|bleeding( \w+| ,){0,5} soaked (through )?(\d|two|three|four|several) towels|bleeding for (over |about )?(([2-9]\d|twenty|thirty|forty) (minutes|mins)|(half )?an hour)( \w+)? (non ?stop|straight|despite)'
      - '{much} blood (is )?(coming|running|flowing)(?! (to|back|up)\b)|(coming|running|flowing)( out)? {much} {blood}|(bleeding|blood)( \w+| ,){0,7} pressure (is|does|will|has) not (stop|stopping|stopped|working)'
      - '(lost|losing) {much} blood|losing blood (fast|quickly|rapidly)|(pool|puddle) of blood|blood ~ (soaking|soaked|soaks) (straight |right )?through|{soaking}'
    unless: '(has|have|it|now|eventually|finally|then) stopped|gums|(usual|normal|every|during|with) (my )?(period|periods|month)'
  - id: gut_bleeding
    name: Vomiting blood, or black stools
    source: general
    patterns:
      - '({vomiting}) (up )?(\w+ ){0,2}(?<!and )(?<!or )(?<!no )(?<!without )(?<!any ){blood}'
      - '({vomiting}|(was|been) sick)( \w+){0,2} (and|,) (it|there) (is|was|had|has|looked|looks)( (?!no |not )\w+){0,3} ({blood}|bloody)(?! (in|on|from|when) (?!it\b|there\b))|{vomiting}( x \d+)?( ,| with)? (frank|fresh|(bright |dark )?red) {blood}(?! (in|on|from|when|pr|per)\b)'
      - '(bring|brings|brought|bringing) up (\w+ ){0,7}(?<!no )(?<!any )(?<!my )(?<!the ){blood}'
      - 'blood (in {my}(vomit|puke|sick)|(in what|when) (i|he|she) ({vomiting}))|ha?ematemesis|mela?ena'
      - '(vomit|vomiting|vomited|sick) ~ coffee grounds?'
      - 'tarry|(stool|stools|poo|poop) ~ like tar'
      - '(brought|bringing|threw|throwing) up( \w+){0,4} coffee grounds?|coffee grounds? (vomit|emesis)|(vomit|puke) <> (bloody|full of blood)|(black|sticky)( \w+){0,3} like (\w+ )?tar'
  - id: headache
    name: A sudden, extreme headache
    source: general
    patterns:
      - '((?<!not the )|(?<=if not the ))worst ({headache}) (of|in|i have|i ever|ever)|thunderclap|(sudden|suddenly)( ,)? ~ ({severe}|explosive|blinding) ({headache})'
      - '({severe}) ({headache}) ~ (suddenly|in seconds|out of nowhere)|({headache}) ~ worst (of my life|ever|i have)'
      - '({headache})( \w+| ,){0,8} (exploded|(full strength|peaked|maximum|worst) (in|within) (\w+ )?(seconds|a minute))|({headache}) ~ (sudden|suddenly) and ({severe})'
  - id: meningitis
    name: Fever with a stiff neck
    source: general
    patterns: ['stiff neck|neck stiffness|neck ~ (stiff|rigid)|nuchal rigidity|{cannot} (bend {my}neck|(touch|put|get) {my}chin)|bulging (soft spot|fontanelle)']
    beside: ['{fever}']
  - id: rash
    name: A rash that does not fade under pressure
    source: general
    patterns:
      - 'non blanching|(rash|spots)( \w+| ,){0,8} not (fade|fading|blanch|blanching|(disappear|go away) (when|under|with) ~ (press|pressed|glass))|(rash|spots|blotches) (that |which )?(stay|stays) ~ (press|pressed|glass)'
      - '(rash|spots|dots)( \w+){0,5} (stay|stays|still (there|visible|show))( \w+){0,3} (press|pressed|glass)|(failed|fails) the (glass|tumbler) test|purpuric'
  - id: sepsis
    name: Fever with signs of sepsis
    source: sepsis
    patterns: ['{confused}|{drowsy}|mottled|ashen|(skin|knees|legs) <> (marbled|mottling)']
    beside: ['{fever}|infection|{rigors}']
  - id: sepsis
    name: Fever with jaundice, or with a kidney stone
    source: general
    patterns: ['jaundice|jaundiced|(eyes|skin|i look|he looks|she looks) ~ yellow(?! (discharge|gunk|crust|pus))|(kidney|ureteric|ureteral|mm) stone']
    beside: ['{fever}']
  - id: joint
    name: A hot, swollen joint with fever
    source: general
    patterns: ['(knee|hip|elbow|shoulder|joint)( \w+| ,){0,6} hot|hot( \w+| ,){0,4} (knee|hip|elbow|joint)']
    beside:
      - '{fever}'
      - '{swollen}'
  - id: orbit
    name: A swollen eye that bulges or cannot move
    source: general
    patterns: ['(eye|eyelid) <> {swollen}']
    beside:
      - 'eye ~ (pushed forward|bulging)|(see|sees|seeing) (double|two of)|double vision|hurts ~ to move (it|{my}eye)'
      - '{fever}'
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
  - id: ill_child
    name: A red feature in a young child with fever
    source: child
    patterns:
      - 'grunting|grunts|grunty'
      - '(weak|high pitch(ed)?|shrill|continuous|feeble|moaning)( \w+){0,2} {cry}|{cry} ~ (weak|weakly|continuous|feeble)|{cry}{then} (high pitch(ed)?|shrill)|{cry} (continuously|non stop|nonstop|constantly)|not (stop|stopped|stopping) (crying|screaming)|inconsolable'
      - 'mottled|ashen|(skin|looks|gone|went|turned) (\w+ ){0,3}(grey|gray|blue|marbled?)|lacy (purple|blue)|(pale|grey|gray|purple|blue) <> (blotchy|limp|clammy)|(very|deathly|really|extremely) pale'
      - '{drowsy}|(will|does|can) not stay awake|limp|floppy|skin ~ (stays|tents|tenting) ~ (pinch|pinched|up)|(reduced|poor) skin turgor|no response to (me|us|{my}name|social)'
    beside: ['{fever}|(?<!it )(is|feels) (very |really |so )?(hot|boiling)|hot to (the )?touch']
    under_age: 5
    unless: 'poo|poos|poop|pooping|pooing|straining|constipated|a limp'
  - id: ill_child
    name: A young child working hard to breathe
    source: child
    patterns:
      - '(ribs|chest|skin|breastbone|tummy|belly|neck|throat) ~ (suck|sucks|sucking|sucked|pull|pulls|pulling|pulled|caves|caving|sinks|sinking|draws|drawing|drawn|tugging) in|(sucking|pulling|drawing|tugging) in ~ (ribs|chest|neck)|(sucking|pulling|tugging|sinking)( in)? (between|under|below) {my}ribs|ribs ~ (go|goes|going) in|indrawing|retractions?|retracting|(subcostal|intercostal|sternal|chest) recessions?'
      - '(grunt|grunts|grunting)( \w+){0,3} (breath|breaths|breathes|breathing)|(breathing|breath)( \w+| ,){0,4} (grunt|grunts|grunting)|(?<!sleep )apno?ea'
    under_age: 12
  - id: ill_child
    name: A bulging soft spot, or green vomit, in a baby
    source: child
    patterns:
      - '{soft_spot} <> (bulging|bulges|bulge|swollen|tense|raised|sticking|puffed|puffy|popping|pushed|domed|protruding)'
      - '(green|bilious|bile stained) (vomit|vomiting|sick)|{vomiting}( (?!no |not |never )\w+| ,){0,7} green(?! (poo|poop|stool|snot|mucus|beans))'
    under_age: 2
  - id: poisoning
    name: Overdose or poisoning
    source: emergency
    patterns:
      - '(took|taken|taking) an overdose|overdosed(?! on (box|tv|netflix|chocolate|sugar|coffee))|^overdose|an overdose of|carbon monoxide (alarm|poisoning|leak)'
      - '(took|taken|swallowed|ate|eaten) ~ (too many|handful of|whole (bottle|packet|pack|box) of|(1[2-9]|[2-9]\d|twenty|thirty|forty|fifty)(?! (mg|ml|days|weeks|minutes|hours))) ~ ({pills})'
      - '(swallowed|drank|drunk|ate|eaten|ingested|bit into|chewed) ~ {poison}|{poison} (was|were|got) swallowed'
      - '(swallowed|ate|eaten|got into) ~ (grandma|grandpa|grandmother|grandfather|mum|mom|dad|some of my) ~ ({pills})'
      - '(drug|medication) (intoxication|overdose)|(taken|took|swallowed) (all|the rest) (of )?{my}(sleeping )?{pills} (at once|in one go|together)'
      - '(bitten|bit) ~ by a (\w+ )?(snake|rattlesnake|adder|cobra|viper|copperhead)|snake ?bite(?! piercings?)'
  - id: poisoning
    name: A young child found with medicines or a battery
    source: general
    patterns: ['(found|caught)( \w+){0,8} with( \w+){0,6} ({pills}|pill|{poison})|(got into|chewing on|opened) ~ ({pills}|pill|{poison})|(button|coin) (cell )?battery']
    beside: ['missing|empty|gone|open|mouth|swallowed|ate|eaten']
    under_age: 6
  - id: trauma
    name: Serious injury
    source: emergency
    patterns:
      - '(been|was|got) (stabbed|electrocuted|run over)|(stab|gunshot|bullet) wound|(been|was|got) shot(?! down)|(hit|knocked down) by a (car|van|truck|lorry|bus)'
      - 'bone ~ (sticking|poking) (out|through)|(fell|fallen|fall) (off|from) ~ (roof|balcony|scaffolding|height)|severed|(severe|third degree|chemical|electrical) burns?'
      - '(slit|slashed|cut) {my}wrists|bone (is )?(showing|visible|exposed)|(open|compound) fracture|(arm|leg|forearm|ankle|wrist|shin) ~ (bent the wrong way|deformed|at an odd angle)|(finger|thumb|hand|toe) ~ (cut|chopped|sawn) (clean )?off|impaled|high speed (crash|collision)|(burn|burns|burned|burnt)( \w+){0,6} (charred|leathery)'
    unless: 'covid|flu'
  - id: head_injury
    name: Head injury with a warning sign
    source: general
    patterns: ['{head_injury}']
    beside: ['{vomiting}|{thinner}|drowsy|{confused}|passed out|blacked out|knocked out|clear fluid|{cannot} remember|keeps (asking|repeating)|unequal pupils']
  - id: abdomen
    name: Severe abdominal pain
    source: general
    patterns:
      - '({severe}) ~ ({belly}) (pain|pains)|({severe}) pain in ~ ({belly})|({belly}) pain ~ ({severe})|({belly}) ~ (rigid|hard as a board)'
      - '({severe})( ,)?( \w+){0,2} (pain|pains)( \w+){0,6} ({belly})(?! (bug|flu))|(pain|pains) in ~ ({belly}) ~ ({severe})|({belly}) (hurts|is hurting|ache|cramps) ~ ({severe}|unbearably|severely)|rebound tenderness|tearing pain( \w+){0,4} back'
    unless: 'periods|period (pain|cramps)|{weeks_long}'
  - id: abdomen
    name: Pain that has moved to the lower right of the belly
    source: general
    patterns: ['lower right|right lower|bottom right|low on the right|rlq|right iliac fossa']
    beside:
      - 'belly button|navel|umbilicus|periumbilical'
      - '{vomiting}|{fever}|nausea|bump|bumps'
  - id: abdomen
    name: A hernia that is stuck
    source: general
    patterns: ['hernia( \w+| ,){0,8} ((will|does) not go back|{cannot} (push|get) it back|stuck|irreducible)']
    beside: ['{pain}|{vomiting}|tender']
  - id: retention
    name: Unable to pass urine, with a painful belly
    source: general
    patterns: ['{cannot} (pee|wee|urinate|pass (any )?(urine|water))(?! (without|properly|when|in)\b)|(urinary|urine) retention']
    beside: ['({belly}|bladder) <> ({pain}|swollen|hard|distended|bursting)']
  - id: limb
    name: A cold, pale, painful limb
    source: general
    patterns: ['(leg|foot|arm|hand|it)( \w+){0,3} ((white|pale|blue|mottled) and cold|cold and (white|pale|blue|mottled))']
    beside:
      - 'sudden|suddenly'
      - '{pain}'
  - id: priapism
    name: An erection that has lasted for hours
    source: general
    patterns: ['erection( \w+){0,6} ([3-9]|1\d|three|four|five|six|seven|eight) hours|priapism']
  - id: spine
    name: Back pain with signs of pressure on the spinal nerves
    source: general
    patterns: ['(numb|numbness) ~ (groin|genitals|saddle|between {my}legs|anus|buttocks)|(groin|genitals|saddle|perineum|crotch)( \w+){0,5} (numb|numbness)|saddle ana?esthesia|{cannot} feel ~ (toilet paper|when i wipe)|(wet|wetting|soiled|soiling) (myself|himself|herself)', '(lost|loss of|losing|{cannot}) ~ (bladder|bowel|bowels)|{cannot} (pee|urinate|pass urine)|both legs ~ ({weak})']
    beside: ['back ~ ({pain})|pain in ~ back|backache|sciatica']
  - id: testicle
    name: Sudden or severe testicle pain
    source: general
    patterns: ['(sudden|suddenly|{severe})( ,)?( \w+){0,5} ({testicle})|({testicle}) ~ (suddenly|{severe})']
  - id: testicle
    name: A painful testicle with vomiting, or sitting high
    source: general
    patterns: ['{testicle} <> ({pain}|swollen)']
    beside: ['{vomiting}|(sitting|sits|riding|pulled up) (higher|high)']
  - id: sight
    name: Sudden loss of sight, or a chemical in the eye
    source: general
    patterns: ['(sudden|suddenly) ~ (blind|(loss of|lost) {my}(vision|sight)|vision loss|{cannot} see)|lost {my}(vision|sight) in|(gone|went) blind in ~ eyes?|(curtain|shadow|shade)( \w+){0,6} (across|over) ~ (vision|eye|sight)|curtain ~ (vision|eye)|(vision|sight) ~ suddenly ~ (gone|went|black|dark)', '(bleach|acid|chemical|cleaner|lye|cement|ammonia) ~ (in|into) {my}(left |right )?(eye|eyes)']
  - id: sight
    name: A painful red eye with haloes
    source: general
    patterns: ['halos|haloes|(rainbow|colou?red) (rings|circles)']
    beside:
      - '(eye) <> {pain}'
      - 'red|{vomiting}'
  - id: ketoacidosis
    name: Diabetes with signs of ketoacidosis
    source: general
    patterns: ['fruity|pear drops|(high|large) ketones|ketones (are |of |at )?(high|large|[3-9](\.\d)?)|(deep|fast|rapid) breathing|breathing (very |really )?(fast|deep|deeply|rapidly)|kussmaul']
    beside: ['{diabetes}']
  - id: adrenal
    name: Vomiting with adrenal failure
    source: general
    patterns: ['{vomiting}']
    beside: ['addison|addisons|adrenal insufficiency']
  - id: potassium
    name: Very high potassium
    source: general
    patterns: ['potassium ~ (6\.[5-9]|[78]\.\d)']
  - id: withdrawal
    name: Delirium after stopping alcohol
    source: general
    patterns: ['hallucinating|hallucinations|seeing (things|insects|bugs|spiders|people)|{confused}']
    beside:
      - '(stopped|quit|gave up) drinking|alcohol withdrawal|last drink'
      - 'shaking|shakes|tremor|tremors'
  - id: pregnancy
    name: A warning sign in pregnancy or after birth
    source: pregnancy
    patterns:
      - '{bad} ~ {headache}|{headache} ~ {bad}(?<! a bad)|({headache})( \w+){0,6} ((will|does|has|is) not (go|gone|going|shift|ease|easing|budge|touching|helping)|getting worse)'
      - '(vision|sight|eyesight) <> (blurred|blurry|blurring|fuzzy|changes|changed|double|spots|sparkles|flashes)|{cannot} see (properly|straight|well|clearly)|visual (disturbances?|changes)|flashing lights|seeing (spots|stars|flashes|sparkles|double)|fainted|passed out|blacked out|shoulder tip|tip of {my}shoulder'
      - '(face|face and hands) <> ({swollen}|puffy)|({severe}|bad|terrible)( \w+){0,2} (belly|stomach|tummy|abdominal) (pain|cramps)|{pain} under {my}right ribs|{big_clots}'
    beside: ['{pregnant}|{after_birth}|{new_baby}']
  - id: pregnancy
    name: Very high blood pressure in pregnancy or after birth
    source: general
    patterns: ['(bp|blood pressure)( :)? ~ ((1[6-9]\d|2\d\d) (over )?\d+|1\d\d (over )?1[1-4]\d)']
    beside: ['{pregnant}|{after_birth}']
  - id: after_birth
    name: A warning sign after a birth
    source: pregnancy
    patterns:
      - '{breathless}|{tight_chest}|(heart|pulse) ~ (racing|pounding|(going|beating) (\w+ )?fast)|racing heart|(very|so|really) (dizzy|faint|lightheaded)'
      - '(calf|one leg|left leg|right leg|my leg|her leg|thigh) <> ({swollen}|red and|hot and)|(discharge|lochia|bleeding|blood)( \w+){0,4} (smells?|smelling) (\w+ )?(bad|foul|rotten|awful|off|terrible)|(foul|bad|rotten) smelling (\w+ )?(discharge|lochia|blood|bleeding)|(smelly|foul|offensive) (discharge|lochia)'
      - '(bleeding|lochia|flow) ~ ((got|getting|gotten|become|much) (\w+ )?)?(?<!was )heavier(?! (when|while|after) (i )?(breast ?)?(feed|nurs)\w*)'
      - 'hearing voices|voices ~ (telling|giving)|hallucinating|(lochia|pv loss) <> {heavy}'
    beside: ['{after_birth}|{new_baby}']
  - id: after_birth
    name: Thoughts of harming a baby
    source: pregnancy
    patterns: ['((thoughts?|thinking|think) (of|about)|(urges?|want|wanted|voices ~ me) to|(thoughts?|scared|afraid) (that )?i (will|might|could))( \w+ly)? (hurt|hurting|harm|harming|kill|killing|shake|shaking|smother|smothering) {my}(baby|newborn)(?! (by|with|if)\b)']
  - id: after_birth
    name: Fever after a birth
    source: pregnancy
    patterns: ['{fever}']
    beside: ['{after_birth}']
    explained_by: 'mastitis|(breast) <> (red|sore|hot|lump|painful)'
  - id: pregnancy
    name: Bleeding and pain in pregnancy
    source: pregnancy
    patterns: ['(?<!nose )(?<!gums )(?<!gums are )bleeding(?! gums)']
    beside:
      - '{pregnant}'
      - '{pain}|cramps|cramping|dizzy|faint'
    unless: 'light (red |pink )?bleeding|light period|spotting|piles|ha?emorrhoids'
  - id: pregnancy
    name: Bleeding late in pregnancy, or early labour
    source: pregnancy
    patterns: ['(?<!nose )(?<!gums )(?<!gums are )bleeding(?! gums)|(bright|dark|red|fresh) blood|gush of ~ (fluid|water)|waters? (have |has |just )?(broke|broken|gone)|(contractions|tightenings) every']
    beside: ['(2\d|3[0-6]) weeks (pregnant|along|gestation)|(i am|she is) (2\d|3[0-6]) weeks(?! (old|post\w*|after|into|out|late|sober|clean)\b)']
    unless: 'nose|gums|piles|ha?emorrhoids|wipe|wiping'
  - id: pregnancy
    name: The baby is moving less
    source: pregnancy
    patterns: ['baby ~ (not|stopped) (moving|moved|kicking|kicked)|(moving|kicking) less|not (felt|feel) ~ (move|kick|moving)|reduced (fo?etal )?movements?|no (kicks|movements?)|(movements?|kicks) ~ (slowed|stopped|reduced|weaker)|fewer (kicks|movements)']
    beside: ['{pregnant}']

# These need a clinician within a day, and set no more than `urgent`.
concerns:
  - id: chest_pain
    name: Chest pain or tightness
    source: general
    patterns:
      - '{chest_pain}'
      - '{tight_chest}'
    explained_by: '{looked_into}|{chest_wall}'
  - id: breathing
    name: Shortness of breath
    source: general
    patterns: ['{breathless}|{hard_breathing}']
    unless: '(after|when|during|while) (i )?(running|run|exercise|exercising)'
    explained_by: '{looked_into}|(?<!like )(?<!from )(?<!than )(?<!not )my (panic|anxiety) attacks'
  - id: fainting
    name: Fainting
    source: general
    patterns: ['fainted|fainting|passed out|blacked out|syncope']
    unless: 'blood (draw|test)|needle|injection|vaccine'
  - id: coughing_blood
    name: Coughing up blood
    source: general
    patterns: ['(cough|coughing|coughed) up ~ blood|coughing blood|ha?emoptysis']
    lasting: true
  - id: gut_bleeding
    name: Black stools
    source: general
    patterns:
      - 'black (stool|stools|poo|poop)|(stool|stools|poo|poop) ~ black'
      - 'tarry'
    unless: 'iron|bismuth|pepto'
    lasting: true
  - id: ill_child
    name: An amber feature in a young child
    source: child
    patterns: ['(nostrils|nose) <> (flaring|flare|flares)|nasal flaring|sunken (eyes|soft spot|fontanelle)|(soft spot|fontanelle) ~ sunken|{rigors}|(will not|refuses to) (walk|stand|bear weight)']
    under_age: 5
  - id: ill_child
    name: Five days of fever in a young child
    source: child
    patterns: ['(fever|fevers|temperature) ~ ([5-9]|five|six|seven|eight|nine|ten) days(?! ago)|([5-9]|five|six|seven) days of fever']
    under_age: 5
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
  - id: after_birth
    name: Fever after a birth
    source: pregnancy
    patterns: ['{fever}']
    beside: ['{after_birth}']
