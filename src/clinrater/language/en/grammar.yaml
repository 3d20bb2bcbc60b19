# Denial, time and person, for every rule over wording. grammar.py says where each is looked for.
#
# Each entry is a regular expression over plain words (see wording.py), or a list of alternatives.
# `{name}` stands for another entry. The entries here can also be used in vitals.yaml and
# self_harm.yaml.

clause_end: (?= [,?]|$)
plain_word: (?!(and|or|but)\b)\w+

# Person

speaker: i|me|my|myself
theirs: his|her|their|himself|herself|themselves
child: baby|bub|infant|newborn|toddler|little one|lo|ds|dd|twins|child|kid|son|daughter|boy|girl|lad|lass|grand(son|daughter|child)
adult:
  - husband|hubby|wife|partner|boyfriend|girlfriend|bf|gf|fiancee?
  - mum|mom|mother|dad|father|aunt|auntie|uncle|gran|granny|nan|grand(ma|pa|d?ad|mother|father|parents?)
relative: '{child}|{adult}|parents?|kids|teenager|brother|sister|cousin|niece|nephew|ex|friends?'
person:
  - i|myself|he|she|they|himself|herself|themselves|{relative}
  - neighbou?r|colleague|coworker|roommate|flatmate|guy|someone|somebody|anyone|people|patients
# "Since my wife left, suicidal" and "my father makes me want to die" are about the speaker.
back_to_speaker: ',|left|died(?! (of|by|from|after having))|passed|(makes?|made|making|leaves?|gives) me'
has: (also |now |both )?(have|has|had|got|am|is|feels?|developed|woke up with|caught|c[ao]me down with)
same_subject: '( (?!({child}|{adult}|he|she|his|her|him|they|their|old|wo|mo|yo|the(?! (flu|chills|shivers|sniffles|same|cold|virus)\b)|it|about|sure|worried|checked|measured|taken|given|tried|noticed|thermometer|reading|who)\b)\S+){0,12}'
speaker_has:
  - (i|we both) {has}{same_subject}
  - (my|mine)( own| resting)? (pulse|heart|hr|bp|blood|temp\w*|fever|oxygen|sats|o 2|breathing){same_subject}
  - my( own)?|i am the one (with|who has)( an?| the)?
adult_has: '{adult} ({has}|here with){same_subject}'
# Narrower than those two, since these take a sign away: "my sister is pregnant", "I have a fever".
first_hand: i (have( got| had)?|got|am running) (an?|the)( (?!({person}|{theirs}|because|about)\b)\w+){0,5}|i (have|am|feel)
second_hand: (my|our) ({adult}|sister|brother|cousin|friend|colleague|neighbou?r)( who| is| has| had| just| recently| on| having| an?| \d+ weeks){0,4}
died: died|passed away|s?he passed(?! out)|funeral|(my|his|her) late

# Denial

negative_for: negative for|ros( :)? negative
negation: no|not|never|nor|neither|without|denies|denied|deny|denying|{negative_for}|free of|zero|nil|w o
# "The" and "my" are left out: "I don't think the chest pain is serious" admits the pain.
bridge:
  - an?|any|of|about|to|in|that|kind|sort|at all|so bad
  - have|has|had|having|got|get|getting|been|be|being|am|is|are|was|done|woken up|would
  - feel|feels|feeling|felt|experienc(e|ed|ing)|noticed|seen|seem|look|appear|reports?|complain(ing)?
  - signs?|symptoms?|evidence|history|h o|c o|hx|episodes?
  - really|actually|ever|even|currently|actively|seriously|once
  - new|other|associated|obvious|further|real|actual|true|active|current
  - severe|sudden|heavy|high|extreme|major|serious|significant
  - going|want|wants|wanted|wanting|wish|desire|urges?|plans?|planning|intention|intend
  - thoughts?|think|thinking|tried|try|considered|consider
  - call (it|this)|(feel|felt|look|seem) like|(have|having|had|felt) the
  - (think|believe|saying|say|feel like|that) (i|he|she|it|this)( could| will)?
denial: '{negation}( {bridge}){0,7}'
none: none|no|nil|nope|never|negative|denied|absent|not present|false
denial_after:
  - ((\w+ )?[:?] )?{none}( at all)?{clause_end}
  - '[:?] ((none|nil|negative|denied|absent)(?! of)|no (\w+ ){1,3}:)'
  - (\w+ )?(is|was|are|were|has been) (absent|denied|ruled out|not an option)
  - (has |have )?(never|not) (even |ever )?(crossed|entered|occurred)
# A mention with its own "not" or subject: "no can't breathe", in speech, is no double negative.
whole_clause: (\w+ ){0,2}(not|no|never)|i
denial_of_clause: not (think|feel|feel like|that|saying)( i)?

well: fine|ok|okay|good|well|normal(ly)?|(the )?same
# "No insurance, chest pain, sweating" and "no fever, no cough, chest pain" are no lists of denials.
background: insurance|doctor|gp|meds|medications?|allergies|conditions|smok\w+|drink|alcohol|drugs|idea
item_word: (?!({well}|{background}|no|non|i|he|she|it|but|and|with|just|only|now|or|has|have|yes)\b)\w+
item: '{item_word}( {item_word}){0,4}'
separator: ', or|,|or|nor'
qualifiers: ( ({bridge}|unusual|daytime|night|recent|noticeable|increased)){0,3}
items: ( {item} {separator}){1,12}{qualifiers}
list_denial:
  - no|nil|without|never any|w o|neither|(am|is|are) not|not(?= \w+ (\w+ )?n?or\b)
  - ((have|has) not|never)(?= \w+e[dn] (out |up )?(,|n?or\b))
  - (not|never) (have|had|having|got|been|feel|felt|noticed|experienc(ed|ing))
denied_list: '{list_denial}{items}'
or_before: n?or{qualifiers}
or_after: (, {item} ){0,4}(, )?n?or
examples: ({denial}|none of)( the)?( \w+){0,2} (symptoms|signs|flags) (like|such as)|nothing like
formal_list: (denies|denied|denying|{negative_for}|{examples})( :)?({items}|( {item} ,){1,12} {item}( ,)? and)?
bare_list: (no|(not|never) (have|had|having|noticed) any)(?! ({faculty}|better))( {item} ,){1,12}
rest_of_list: ( ?,( (?!(i|but|just|only|since)\b)\w+){1,3}){0,12}$

# "Trying not to", "can't promise I won't" and "never had it this bad" all affirm.
second_negative:
  - (try|trying|tried|hard|struggling|reason|why|never|not) not
  - not (promise|say|sure|guarantee) (\w+ ){1,3}(not|never)|(lying|fibbing|a lie|a liar) (if|to) (\w+ ){1,5}(not|never|no)
  - (not|never|no|hardly|barely|rarely|seldom) ({plain_word} ){0,6}without
  - (not|no|never|hardly|barely) (\w+ ){0,2}(day|night|hour|minute|moment|week|time) (\w+ ){0,5}(not|no|free of)
  - not (true|that|like|the case) (\w+ ){1,3}(not|no)|never do not
  - (not|wrong to|wish i could)( \w+ly)? (say|saying|claim|pretend) (\w+ ){1,4}(not|no|free of)|wish i (had no|did not have)
  - (not|unable to) (deny|denying)|(not|never) (been )?free of
double_negative: '{second_negative}( \w+){0,4}'
comparison: (quite )?(like this|(this|so|as) (bad|badly|severe|strong|much))|until|till|before (today|now|this|tonight)
denial_undone:
  - (, )?({comparison}|[:?] (yes|present|positive|true))|free{clause_end}
  - (\w+ ){1,2}(but|until) (\w+ ){0,2}(now|today) (i (do|have|am)|it is){clause_end}
  - but (now i (do|have|am)|i (do|have|am) now){clause_end}

# What is missing here is the complaint: "no urine since noon" denies nothing.
faculty: '(an? |any )?((fo?etal|baby|bowel) )?(movements?|urine( output)?|wee|pee|poo|wet \w+|period|feeling|sensation|vision|sight|hearing|speech|response|fluids|drink|energy|appetite|sleep|relief|improvement)(?=$| [,.]| (in|on|for|since|to|from|all|at all|today)\b)'

# Supposing

source: read|reading|article|programme|documentary|film|video|story|stories|training|course|leaflet|essay|podcast|book|asked|asks
stranger: people|women|men|someone|an? (girl|guy|woman|man|kid)
condition:
  - (?<!as )(?<!know )(?<!sure )(?<!wonder )(?<!wondering )if (i|he|she|you|they) (ever (get|got|have|had)|develops?|developed)
  - (come back|return|call|ring|go in|go to \w+|seek \w+( \w+)?) if( \w+| ,){0,12}
  - in case of|to prevent|(watch|look) out for|watch for
  - (can|could|may|might|will)(?! not) ({plain_word} ){0,5}(cause|lead to|trigger|turn into|give you)
  - side effects? (\w+ )?(include|like|such as)|(my|his|her|the) risk of
  - ruled? out|(tested|checked) for|asked( me)? (if|whether) i( \w+)?
  - '{source}( \w+){0,2} ((about|on)|(about|on|of|by) {stranger}( who)?( had| got)?)'
  - (imagine|imagining|picturing)( my| his| her)?|what if {subject} (has|have|gets?)
  - what (are|is) the (\w+ )?(signs|symptoms) of
  - (will|might|going to|would|may) (have|get|go into|end up)|(scared|afraid|fear) of
supposition: '{condition}( \w+ing)?( an?| any| another)?'
worry:
  - (is|was|could|can|might|would) (it|this|that|these)( \w+){0,5}
  - am i( \w+){0,2}|(could|did) i( \w+){1,3}|thought (i|it)( \w+){1,3}( \w+ or( \w+){1,2})?
  - i (could|might|may) have( \w+){1,2}|(always|often|keep) think(ing)? (that )?i( \w+){1,3}
  - (worried|worry|worrying|scared|afraid|terrified|paranoid|convinced|fear|anxiety|anxious|panicking|freaking out|wondering|google\w*|internet|online)( (?!s?he\b|is having)\w+){0,6}
assertion: '^|(:|^.{0,20},|having|had|has|suffered|suffering|in|into|with|is|like|possible|suspected|probable|witnessed|acute|signs|showing \w+)( an?| another| of){0,3}( \w+)?|^((an?|another|of) ){0,3}\w+'

# Time

today: today|tonight|this (morning|afternoon|evening)|right now
lately: '{today}|yesterday|last night|this week\w*|(minutes?|mins?|hours?|days?) ago'
recent: '{lately}|now|just|again'
month: january|february|march|april|may|june|july|august|september|october|november|december
long_ago:
  - (years?|months?|decades?|winters|summers) (ago|back)|long ago|last (year|spring|summer|autumn|winter)|(in|last) {month}
  - in ((19|20)\d\d|childhood|the past|(my|his|her) (teens|youth|\w+ties))
  - as a (child|kid|teenager|teen|baby|toddler|student|boy|girl)
  - when (i|he|she) was (a \w+|little|young\w*|small|\d+)|at (the )?age (of )?\d+
count:
  - \d+|a|one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty
  - few|couple|of|several|many|some|about|around|over|nearly|back|once|twice|briefly
# Where and how something happened, but no new clause and no other time.
aside: (?!(and|but|now|today|tonight|yesterday|this|last|just|again|like|as|same|than|since|after|i|he|she|which|that|where|have|has|had|is|am|started|starting|stopped|stopping|minutes?|hours?|days?|all|earlier)\b)\w+
date_after: (was )?({count} ){0,5}{long_ago}
date_further_on: ({aside} ){0,7}(, ({count} ){0,3})?{long_ago}(?= [,?]|$| and| but)
weeks_ago: ({aside} ){0,5}(weeks ago|last month)
# A sentence that opens with its date stays there, until a word brings it to the present.
dated_story: ^(back )?({count} ){0,3}{long_ago}( (?!(am|is|are|have|has|then|{onset})\b)\S+){0,22}
past_before: ((was|went)( \w+){1,4} {long_ago} (with|for)|{long_ago} (, )?(\w+ ){1,2}(had|was|suffered)( {aside}){0,4}|(?<!day )(?<!days )(?<!hour )(?<!hours )(?<!minute )(?<!week )(history|hx)( of| :)?|previous|prior|used to (get|have)|ever had|died (of|from))( an?| some| severe)?
past_tense: (?<!have )(?<!has )(had|was|suffered|did have)( (?!(and|but)\b)\w+){0,3}
past_verb: \w+ed|had
subject: i|he|she
onset: since|started|began|developed|been having
relapse:
  - (it|they|pain|symptoms) (\w+ ){1,2}back|(happening|started|having (it|one)) again
  - same (\w+ ){0,3}(now|today|again)|feels? (just )?(like that|the same)|ever since
  - it (\w+ ){1,2}worse|still (have it|there|hurts)|(not|never) (gone|went) away

duration:
  - (for|over|the past|the last) (({count}|the|past|last|almost|like|more|than|half) ){0,4}(months|years?|yrs|ages|decades?)(?! old)
  - since ((19|20)\d\d|childhood|last year|i was \w+)|all my life
  - sometimes|occasionally|usually|every so often|(every )?now and (then|again)|once in a while
  - every few (weeks|months)|(once|twice|times) a (month|year)
# A duration is the mention's own only within its clause: not in "chest pain, smoker for years".
duration_after: ((on and off|off and on|comes and goes|on (hills|(the )?stairs|exertion)|(?!(and|with|who|i|he|she|on|after|despite|taking|in an?|history|smok\w+|diabet\w+)\b)\w+) ){0,6}{duration}
habit:
  - '{duration}( now)?( ,)? {subject}( (have|has|had|been|having|get|gets|getting|feel|feels|become)){1,3}'
  - (sometimes|occasionally|usually) (gets?|have|has|feels?)
  - chronic|occasional|((months|years) of|(month|year) history of)( (tiredness|fatigue|cough) and)?
duration_before: '{habit}( an?| this| some| mild| one| slight| slightly| bit| little| more){0,3}'
change: '{today}|this time|sudden(ly)?|worse(?! (when|if))'
fresh: '{change}|(?<!years )(?<!months )now|(for|past|last) (\w+ ){0,3}(minutes|mins|hours?)'
novelty:
  - '{lately}|(?<!years )(?<!months )now|sudden(ly)?|worse|worst|this (time|one)|different'
  - (for|past|last) (\w+ ){0,3}(minutes|mins|hours?|days)|since \w+day|never|but|at rest

was: had|got|was|could|used to|\w+ed
present: (is|are|has|can|keeps|gets|feels)( \S+){0,4}
ending:
  - ({relative}|s?he|who|and|then|later|,)( has| had| sadly| recently| suddenly| just)? (died|passed(?= [,.]|$| (away|on|in|last)\b))
  - s?he passed(?! out)|deceased|rip|turned out
  - (my|his|her) late {relative}|(his|her|{relative}) (death|funeral|last (days|weeks|months))|(lost|buried) (my|our) {relative}
  - (killed|buried|lost|took) (him|her){clause_end}|(killed|buried|lost) (him|her) (in|last|to)|was dying
  - no longer with us|did not (make it|survive)
who_died: '{relative} ((, )?who (has )?(died|passed away)( \S+){0,8}|died( {plain_word}){0,4} after \w+ing( of)?)'
at_an_age: (at|aged) (2[5-9]|[3-9]\d)(?= ,|$| (and|but|so|with|from)\b)
next_clause: i|and my|but
history: 'history|hx|pmh|previous|allergies :|runs? in \w+ family|ago|(since|after) (my|his|her|the)|recovering|survived|died|had( \w+){1,4} {at_an_age}'
suspicion: '{recent}|this \w+|having|another|think|worried|like'
own_complaint: i (have|get|feel|keep|want|would like|need|am)|should i

# Whole texts

sentence: '[^.? ]\S*( [^.? ]\S*){0,400}( [.?])?'
phrase_break: '[.]|but|,(?= (just|only|however)\b)'
# With no rule to say what is a symptom, "not" counts only before these words, since it so often
# states the complaint: "not breathing", "have not slept".
symptom:
  - short of breath|breathless|wheezy|dizzy|faint(ed)?|vomit(ed|ing)?|confused|drowsy|feverish
  - bleeding|swollen|red|hot|tender|painful|itchy|severe|spreading|(getting |got )?worse
absence:
  - (no|without|w o|denies|negative for)(?! (longer|better|one|matter|warning)\b)( :)?
  - (?<!can )(?<!could )(not|never) (have|had|having|got|noticed)(?! (anything|the|to)\b)
  - (?<!can )(?<!could )not( been| feel| felt| feeling)?(?= {symptom}\b)
lead_in: (with )?(({subject}|it|there) )?((do|does|did|have|has|had|am|is|are|was) )?(had |been )?{absence}
thing_word: (?!({lead_in}|{comparison}|{subject}|it|(?<! in )(?<! of )(?<! on )(?<! to )my|and|with|but|n?or|just|only|however)\b)\w\S*
thing: ((?P<lead_in>{lead_in}) |{separator} )?(?P<thing>{thing_word}( {thing_word}){0,40})(?P<answer> [:?] {none}(?= [,.]|$))?
bygone: '{long_ago}|family history|fhx|runs? in (the|my|our) family|died (of|from)'
bearing_now: '{recent}|{onset}|still|noticed|this|want|like|need'
obituary: ^my (late )?{relative} (?=had\b|died (of|from)\b)(?!.*\b({speaker}|we|but|{recent}|since)\b)(?=.*\b{died}\b)\w+

# Answers

opener: hm+|well|oh|ah|ok|okay|alright|all right|right|so|look|listen|see|like|and|but|just|now|honestly|truthfully|frankly|actually|unfortunately|sadly|sorry|god|gosh|wow|i mean|(i am )?not going to lie|i will not lie|you know|let me (think|see)|to be (\w+ )?(honest|fair|frank)|to tell (you )?the truth|if i am (being )?(\w+ )?honest|i (have to|must|will) (say|admit|be honest)|(that is )?(a )?(good|hard|tough|difficult|big) (question|one)|sighs?|pause|long pause|laughs?|crying|doctor|[,.:?]
opening: ^({opener} ){0,10}
agreement: '{opening}(yes|y|true|yeah|yeh|yep|yup|yea|ya|aye|affirmative|nods?|nodding|nodded|definitely|absolutely|of course|sure|sometimes|occasionally|often|constantly|frequently|daily|always|maybe|perhaps|possibly|probably|a (little|bit|few times|couple|lot)(?! of (?!times))|once|twice|kind of|sort of|(every )?now and (then|again)|at times|on and off|from time to time|i (have|do|did|am|guess|suppose)(?= [.,]|$| (yes|yeah|sometimes|actually|a bit)\b)|(i )?(think|guess|suppose|am afraid|afraid) so|it has|(every|most|some|several) (day|days|night|nights)|nearly every|more than half|all the time)(?! (, )?(no|nope|nah|never|nothing|not(?! (often|much|always|every|all|a lot|right now|now|today|lately|recently|any more|since))|i (do|have|would|am) (not|never)(?! (act|acted|told|tell|go through|gone through|have a plan)))\b)'
# "Not really" is a no only when it is the whole answer: "not really awake" is a warning.
nothing:
  - no|nope|nah|none|nil|nada|never|n|n a|na|unknown|unsure|idk|negative|neg|false|0|zero|null
  - nothing( to report| really| else| much| like that| at all| serious| major)?
  - not (applicable|really|at all|particularly|at the moment|right now|yet|sure|any|much|to my knowledge)
  - not (that|as far as) i (know|can \w+|have \w+|am aware)( of)?
  - (i )?do not (think so|know|have any)|(all |i am )?(good|fine|ok|okay|clear)
nothing_to_report:
  - ^((well|oh|ok|okay|honestly|,) ){0,10}((no|without)(?! {faculty})|noo+|nope+|na+h+|naw|none|denies)
  - '(^|: ){nothing}( , no)?( [.,]){0,3}$'

# An entry among red flags is no flag if it has a no and nothing but these words around it.
no_word: no|not|none|nothing|nil|nad|nuh|never|negative|n [.] a
# Verbs stand in phrases, since "can't see", "can't think" and "not all there" are complaints.
empty_word:
  - '{no_word}|[,.]|i|we|that|any|of|to|for all|at (all|present|this time|the moment)|so far|else'
  - (can )?think of|(think|believe) so|can (see|tell)|know of|am aware|speak of|comes to mind
  - there (is|are)|am|do|have|got|seen|noticed|sure|add|report|note|thanks
  - really|currently|(right|for) now|yet|unusual|worrying|obvious|new
no_flag: ^({empty_word} ){0,8}(can )?{no_word}( {empty_word}){0,8}$
# These open with a no, and go on to a complaint.
flag_after_no: no (longer|better|(\w+ )?(strength|power|grip|control|use|balance|memory|reaction|colou?r|tears|voice))|(but|except|apart from) \w+
