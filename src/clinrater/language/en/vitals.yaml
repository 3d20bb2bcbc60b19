# Ages and vital signs, in the form that grammar.yaml describes.

# Ages

time_unit: days?|d|do|weeks?|wks?|w|wo|weeker|fortnight|months?|mths?|mos?|m|years?|yrs?|y|yo
time_part: (?P<count>{number}|a)(?P<half> and a half)?( (?P<unit>{time_unit}))?
time_span: ({number} (years?|yrs?) (and )?)?({number}|a)( and a half)?( {time_unit})?
age_before: (aged?( :)?|({child}|he|she|they)( who)? (is|are|of|turns?|(just )?turned)|{child}( ,)?)( only| just| about| nearly| almost| barely| now| not yet| not even)?
# As many languages say it: "my son has 2 months". Only at a clause's end, where it is no duration.
has_age: '{child} (has|have)( only| now)?'
age_after: olds?|young|of age|{child}|male|female
age_shorthand: yo|wo|weeker|[ym] o
# "3 mo" and "2 w/o" are also a duration and a "without", so these need an owner before them.
owned_shorthand: mo|do|wk|[dw] o|w|mth
owner: ^|my|our|an?|the|his|her
end_of_age: '[,?]|and|with|but|s?he|who|has|$'
no_age:
  - pregnant|along|gone|post\w*|pp|into|overdue|late|early|premature|after|out|on|in|ago|away
  - history|hx|times?|lbs?|pounds|kg|kilos?|feet|ft|inches|cm|degrees?|c|f|hours?|minutes?
  - old (cut|wound|burn|bite|bruise|injury|blister|tattoo|piercing|leftovers?|food|rice|puppy|kitten|dog|cat)(?! (his|her|him|their|an?|the|(him|her)self)\b)
weeks_pregnant: she is [23]\d w\w*
born: born( \w+){0,2}
gave_birth: gave birth|delivered|had (a|my|our|the) baby
baby_is: (baby|son|daughter) (has|is|feels|temp\w*)
newborn: new ?born|neonate|born (last week|this week|yesterday|on \w+day)|few (days|weeks) old
stage: (?<!a )(?<!had my )(baby|infant|toddler|preschooler|little one)(?! (aspirin|wipes|oil|toe))|^a (baby|toddler)
aged_has: (old|wo|mo|yo|toddler)( \w+)? {has}{same_subject}
anothers: whose|his|her
# What follows a symptom can also say whose it is: "I have a feverish newborn".
of_a_child: (in (my|our|an?|the) )?({child}|{time_span} (old|wo|mo))(?! (has|is|does)\b)
of_speaker: myself|for me|(\w+ ){0,2}, me ,
own_clause: (^|but )(my|our|the)( \w+){0,3}
has_no_fever: (old )?(who |and |but )?(has|does|is) {denial} (fever|temp\w*)( (her|him)self| though| at all| so far| yet| thankfully)?(?= ,|$| n?or\b)
earlier: '{lately}|ago|earlier|had|was'

# Which vital sign a number is

oxygen:
  - oxygen|oxigen|(sp|sa|s)?o ?2|sp 02|(?<!i )(?<!he )(?<!she )(?<!and )sat|sats|satt?ing|desat\w*
  - saturations?|saturating|(pulse ?)?ox(imeter|imetry|ymeter)?
  - finger (\w+ )?(monitor|clip|probe|thing|thingy|gadget|device|meter|reader|sensor)
  - (clip|thing|monitor|probe) on (my|his|her) finger
pulse: pulse|heart ?rate|heart ?beats?|heart|(?<!\b\d )r?hr|p|pr|bpm|tachy\w*|brady\w*|afib|af|svt|rvr
breathing: rr|r|resps?|respirations?|respiratory rate|breathing|breaths?|breathes|tachypno?ei?[ac]
temperature: temp|temps|temperatures?|t|bt|t ?max|fevers?|febrile|pyrexial?|thermometer|hypothermi[ac]
pressure: (ni|s)?bp|b p|pressures?|systolic|sys|top (number|figure|reading)|cuff|hypotensi\w+|hypertensi\w+
name: (?P<oxygen>{oxygen})|(?P<pulse>{pulse})|(?P<breathing>{breathing})|(?P<temperature>{temperature})|(?P<pressure>{pressure})
# A name reaches its number only across these, so "pulse fine and weight 140" holds no pulse.
link:
  - is|are|was|were|has|have|had|been|being|of|at|to|on|in|the|a|my|his|her|their|it|its|i|he|she
  - and|but|which|that|they|now|just|only|still|currently|again|today|tonight|this|morning
  - afternoon|evening|right|about|around|roughly|approx\w*|nearly|almost|like|over|above|under
  - below|between|from|up|down|as|low|high|mid|upper|very|really|rate|levels?|readings?|numbers?
  - reads?|says?|said|saying|show(s|ed|ing)?|measur\w+|check\w*|recheck\w*|count\w*|took|taken
  - got|gets?|came|comes|back|out|go(es|ing|ne)?|went|drop\w*|dip\w*|fell|fall\w*|r[io]sen?
  - jump\w*|shot|spik\w+|climb\w*|hits?|hitting|reach\w*|sits?|sitting|stay\w*|stuck|hover\w*
  - keeps?|running|racing|pounding|beating|fast|slow|slowed|rest|resting|lying|watch|monitor
  - stats?|meter|gives?|giving|makes?|made|machine|home|when|while|will|not|come|room|air|ra|oral(ly)?|rectal(ly)?|ear|arm
  - armpit|axillary|forehead|tympanic|irregular|regular|weak|thready|steady|constant\w*|[,.:?]
  - usually|normally|between {number} and|twice|{count} times|sudden\w*
  # An earlier reading: "96 an hour ago, now 88".
  - '{number}( s| bpm| percent)?( up| down| earlier| at \w+|( \w+){0,2} {lately})?( ,)? (but|to|:|now|then|and now)'
  - '{number} ({lately}|earlier) and'
named: '{name}(?P<links>( {link}){0,9})'
# A name that can mean nothing else also reaches across a few words of any kind in its own clause,
# if a link or a verb comes last and the number counts no other thing: "the oximeter is telling us 85".
plain_name: (?!(\w|bt|pr|af|afib|svt|rvr|bpm|sat|heart|breath\w*|fe\w+|tachy\w*|brady\w*)\b)(?!{pressure}\b)(?!temp\w* (here|in|inside|of(?! (my|the|our) {relative}\b))\b)
other_measure:
  - weigh\w*|scales?|height|bmi|aged?|turn(s|ed)|birthday|since|until|sugars?|glucose|score|dose
  - cost\w*|price\w*|pa(y|id)|sale|bill|tank|cylinder|bottle|concentrator|battery|set|alarm|limit|zone
  - head(?= (is|was|measur\w+|circ\w+|size))|length|long|tall|max|maximum|points?|by|bus|page|agency|job|work|department|office|manager
verdict: '{well}|great|perfect|alright'
free_word: (?!({oxygen}|{pulse}|{breathing}|{temperature}|{pressure}|{other_measure}|{verdict}|and|but|n?or|so|with|because|then)\b)[a-z]+
loosely_named: '{plain_name}{name}(?P<links>( {free_word}){0,6}( {verdict})?( ({link}|then|{lately}|earlier|before)){0,6} ({link}|me|us|then|than|(down|up) (until|till)|(?!(the |a )?{other_measure}\b)((the|a) \w+|[a-z]{2,12}(ed|ing))))'
counted: (?!(is|was|has|does|his|as|this|plus|pls|thanks|degrees|breaths|beats|resps|feels|seems|looks|says|keeps)\b)[a-z]{2,20}s
persons_age: (i|he|she|and|but) (is|was)( only| just| about| nearly| now)?|^,|at number
# "My husband who uses oxygen is 84."
relative_clause: who (?!(says?|said|thinks?|is(?! on))\b)\w+( my| his| her| on| home)? (oxygen|pulse) (is|was)( about| only| nearly| now)?
charted: (bp|hr|rr|t|temp|spo 2|sats) (:\s)?\d\S*
per_minute: ((a|per|in a|in one|every|each) )?min(ute)?
rate: (times? )?{per_minute}
oxygen_unit: (percent )?((on )?(ra|room air)|on air|(of )?(oxygen|o 2|spo 2|sats?)(?= [,.a-z]|$)|on (the|my|his|her|a) (pulse ox\w*|oximeter))
pulse_unit: bpm|(heart ?)?beats( {per_minute})?
breathing_unit: (breaths|resps|respirations)( {per_minute})?
temperature_unit: ((degrees?|deg|o) )?(c|f|celsius|centigrade|fahrenheit|degrees?|(fever|temp|temperature)(?! (:\s)?\d)|rectal(ly)?|orally|axillary|under (the|his|her|my) (arm|tongue))
pressure_unit: mm ?hg|systolic
other_unit: '(?!times {per_minute}\b)((to |or |: )?\d+ )?((sec|second|minute|min|hour|day|night|week|wk|month|year|yr|lb|pound|kg|kilo|mile|step|time|litre|liter|puff|tablet|pill|dose|point|unit)s|mins? ago|next (week|month|year)|hour|hrs|day|week|month|year|yo|y o|mg|mcg|ml|ms|l|lpm|kg|lb|cm|km|am|pm|o clock|oclock|th|st|nd|rd|m|male|female|out of)'
# With these before it, a number such as 38.5 or 101.2 is a temperature.
hot: (hot|warm|burning|boiling|roasting|on fire|feverish|chills|shivering)( up)?
plainly_hot: '{hot}( [,:]| at)?'
feels_hot: ({hot})(( \S+){0,8} ([,.:]|is|was|at|and))?|(old|wo|mo|{child})( \S+){0,8} ({link}|with)|old|s?he is( reading)?|measured( at)?
lower_pressure: (over |on )?(?P<value>{number})
upper_pressure: '{number}( over| on| :)?'
systolic: s?bp|blood pressure|systolic|sys|top
blood_pressure: bp|blood pressure|pression|mm ?hg|vitals|vs :|obs|cuff|home monitor|hr \d+
# Doses and odds are also written "80/40".
dose: \d+ (mg|mcg|inhaler|split|chance)

# Whether it is a reading of the body now, at rest

not_the_body:
  - outside|outdoors|weather|heat ?wave|(room|water|bath|pool|air|house) (temp\w*|is|was)|degrees? (heat|day|and sunny)
  - fo?etal|transferrin|iron|qrs|qtc?|interval|eye pressures?|angle|curve|scoliosis
  - venturi|fio 2|on \d+ (percent )?(of )?(oxygen|o 2)
limit_or_usual:
  - if|unless|in case|should (be|stay)|target|goal|aim|never|used to
  - ((?<!will )not|no longer) (been|go|gone|going|drop|dropped)
  - usual(ly)?|normally|baseline|typically|always|normal (is|range|for)|(my|his|her) normal
not_a_reading: '{limit_or_usual}( (?!(but|now|today|tonight|and (i|my|his|her|it))\b)[a-z]+| 2){0,7}( \d+( to)?)?'
usual_after: (\w+ ){0,2}(, )?((which|that) )?(is (normal|usual|typical) for|is (my|his|her) (normal|usual|baseline)|(as usual|usually|normally)(?= [,?]| but|$)|last (week|month))
retaken: now|currently|recheck\w*|repeat|back (up |down )?to
effort:
  - run|runs|running|jog|jogs|jogging|sprint\w*|exercis\w+|exertion|work(ing)? ?outs?|gym
  - cardio|training|cycling|biking|bike|spin|swim|swimming|hik(e|ing)|climbing|stairs|lifting
  - treadmill|football|soccer|tennis|basketball|race|hiit|intervals|dancing|rowing|sex|sports?
  - \d+ k|marathon|peloton|elliptical|stairmaster|crossfit|parkrun|burpees|squats|hills?|shovell?ing
exertion:
  - (while|whilst|when|during|after|on|at|in|with|from|up|mid|doing|(end|middle) of) (\w+ ){0,3}{effort}
  - '{subject} (was |am |is |went )?(for a )?({effort}|ran)(?! an? (\w+ )?(fever|temp))'
  - playing|crying|screaming|running (around|about)
rest:
  - at rest|resting|rested|sitting|seated|lying|laying|in bed|on the (sofa|couch)|doing nothing
  - hours? (after|later|ago)|still|(not|never) (\w+ )?(come|go|gone|slow\w*) down
  - not (\w+ )?(exercising|running|playing|crying)
asleep: asleep|sleep|sleeping|overnight
