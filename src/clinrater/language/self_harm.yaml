# Patterns over plain words (see wording.py): lower case, with contractions written out.
terms:
  self: myself|my self|himself|herself|themselves
  my: my|his|her|their
  me: me|him|her
  i: i|he|she
  am: am|is|was|were
  want: want|wants|wanted|wanting|would like|would love|long|longing|ready|need
  wish: wish|wishes|wished|wishing|hope|hopes|hoped|hoping|pray|praying|prayed
  think: think|thinks|thinking|thought|thoughts|considered|considering|fantasi[sz]e|dream|urges?
  intend: '{want}|{think}|plan|plans|planning|planned|going|decided|tempted|tried|trying|feel like'
  pills: pills|tablets|meds|medication|medicines?|painkillers|paracetamol|tylenol|insulin
  gone: dead|gone|died|disappeared|not (here|around|alive|there|in it|in the picture)
  here: here|around|alive
  welcome: fine|okay|ok|all right|alright|good|easier|simpler|best|relief|blessing|mercy|nice|better|happy|glad|mind|care|bother|matter|rather
  # "Be here" and "go on" are about life only where no place or activity follows.
  stop: (?= [.,?]|$| (any|at all|much longer|like this|and|but|i|you|so|if|honestly|sometimes|for much|on this earth|in this world)\b)
  height: bridge|roof|building|cliff|balcony|window|overpass|car park

patterns:
  # Direct
  - suicidal|(?<!career )(?<!social )(?<!political )(?<!financial )suicide(?! (helpline|hotline|prevention|squad|mission|bomber|rates?))
  - (kill|killing|killed|hang|hanging|hanged|hung|unalive|unaliving|off|offing|top|topping|drown|gas|poison|end) {self}(?! (laughing|up|at work|at the gym|working|trying|in work|to (get|meet|finish)))
  - (shoot|shooting|shot) {self}(?! in the foot)
  - (do|doing) (away with {self}|{self} in)
  - (end|ending|ended) {my} (own )?life|(take|taking|took|taken) {my} own life|(take|taking) my life(?! (back|in|into|more|seriously))
  - (end|ending) it all|attempt on {my} (own )?life
  - '{intend} ~ (end|ending) (it|things|everything)(?! (with|between|and move))'
  - '({want}|deserve|deserves|plan|planning) (to )?(just )?(die|be dead)(?! (of|from) (embarrassment|shame|laughing)| (my|her) hair| at home)'
  - '{think} ~ (about|of) (dying|being dead|{my} own death)(?! (my hair|scares|terrifies|frightens))|thoughts of death'
  - (better off|rather be|rather just be|worth more( \w+){0,2}) dead|rather die{stop}
  - self (harm|harming|harmed|harms|injury|injuring)|selfharm|unalive
  # Passive wishes
  - '{wish} (\w+ )?({i} ~ dead|to be dead|to die|{i} (would|could|will) (just )?die|{i} had died)|{wish} ~ had killed {me}'
  - '{wish} ~ (not|never) (to )?(be |been )?(born|exist|existed|alive|{here}{stop})'
  - (({wish}|{want}|easier|relief|mind|care|rather)( \w+){0,7}|{welcome}( \w+){0,3}(?= not to)|{welcome}( \w+){0,3} (if|to)( \w+){0,6}) (not|never) (to )?(wake|woke|waking) up(?! (at|so|in pain|in the night|early|late|with|during|until|till|before|every|to|feeling|tired|the))
  - '{welcome}( \w+){0,3} if i (just )?(died|(am|was|were) (just )?(dead|not alive)|(am|was|were) (just )?not (here|around) any more)'
  - '{wish} ~ (morning|tomorrow) ~ (not|never) (come|comes) for me'
  - (sleep|asleep) (and|but) (just )?never wake up|{want} to (just )?sleep (forever|for ever)
  - not {want} to (live|exist|be {here}|go on|carry on|keep going|keep living|go on living|wake up){stop}
  - no longer {want} to (live|exist|be {here}){stop}
  - rather not (be {here}|exist|live){stop}
  - (stop|stopped|cease) (existing|to exist)|(disappear|vanish) (forever|for ever|for good|and never come back)
  - (life|it) (is|does|was|did) (just )?not ~ worth living|life is (just )?not worth it|not worth living
  - (no|not (see|find) (the|any|a|much)|what (is )?the) (point|reason)( is)? (in|of|to|for) (me )?(living|live|life|being alive|being here|staying alive|stay alive|going on|go on|carrying on|carry on){stop}
  - nothing (left )?to live for|lost (the|my) will to live
  - (tired|sick|had enough) of (living|life|being alive){stop}|done with (life|living){stop}
  - not (really )?care (if|whether) i (live|lived|die|died)
  - can not (go on|carry on|keep going)( living)? (any more|any longer|much longer)(?! with)
  - '{think} ~ not (being|existing)( {here})?{stop}|not being (around|alive){stop}'
  - (disappointed|sad|angry|sorry|upset) ~ (still (here|alive)|i survived)
  - '{wish} ~ (god|lord) ~ (takes?|took) me|{wish} (a|that a) (bus|car|truck|lorry) ~ me'
  - (being dead|death|dying) (sounds|seems|feels|would be) ~ (peaceful|relief|easier|appealing|nice)
  - not mind (dying|being dead|if i died)
  - if ~ (bus|car|truck|lorry) ~ me ~ not ~ (mind|care)|not care if ~ (bus|car|truck|lorry) ~ me
  - '{wish} ~ heart ~ (give out|gives out|stop|stops){stop}|envy ~ (dead|died)'
  - point (of|in) (staying|being) alive|not (see|know) why i should ~ (living|breathing|live){stop}
  - '{want} to ~ (join|be with) {my} (late|dead) \w+|{want} to ~ (join|be with) ~ in heaven'
  - '{want} (it all|everything|my life) to (end|be over|stop){stop}|{want} to disappear{stop}'
  - not (see|imagine) (a future|any future|myself being (here|alive|around)){stop}|no way out{stop}
  # Being a burden
  - (better|happier|easier)( off)?( \w+){0,3} (without {me}{stop}|if {i} ({am} |had |just )?{gone})
  - better off without {me}
  - (nobody|no one) (would|will) ~ (miss me|if {i} ({am} )?{gone})
  - not (be a burden|have to (put up with|worry about|deal with) me)( \w+){0,3} (longer|after|soon)
  - i will not be {here} (much longer|for much longer|by then)
  - (better place|easier for (\w+ ){1,2}|be relieved) ?if i {am} {gone}|favou?r by (not being|dying)
  - (am|feel like) (just |such |only )?a burden (to|on) (everyone|everybody)|myself out of the (equation|picture)
  # Preparing, and urges
  - (put|putting|got|getting) {my} affairs in order|(picked|chosen|set) (a|the) (date|day) (to die|to do it|and (\w+ ){0,5}(calm|peace))
  - (written|wrote|writing|left) ~ (letters|notes|a note)( \w+| ,){0,7} (for after|afterwards|after i am gone|when i am gone|to find|saying goodbye)
  - (rope|belt|cord|noose) (a)?round {my} neck|gun (to|in) {my} (head|mouth)|talked me down
  - (stood|standing|stand|sat|sitting) (on|at) ~ ({height}|platform|ledge|tracks)( \w+| ,){0,8} (jump|jumping|step off|stepping off|looking down)
  - (scared|afraid|frightened) of what i (will|might|could) do{stop}|not trust myself (with|around|near) ~ ({pills}|knives|gun)
  - (idea|thought) of ending (it|things){stop}|(keep|keeping) myself alive|over with and die|last (night|day) (alive|on earth)
  - (very|really) dark thoughts|(take|taking|swallow|swallowing) (them all|the lot|the whole bottle) (tonight|at once)
  - (saving|saved|stockpiling|stockpiled|hoarding|stashing|stashed|counting out) ~ {pills}
  - (goodbye|farewell) (notes?|letters?)|(said|saying) my goodbyes
  - (giving|given|gave) (away )?(all )?(of )?{my} (things|stuff|belongings|possessions)( \w+| [.,]){0,7} not (be )?(need|needing)
  - painless (way|ways) to (die|go)|(how|ways|way) to die|lethal dose|make it look like an accident
  - how (many|much) ~ {pills} ~ (would take|to die|to kill|would kill|not wake)
  - (bought|got|have) (a|the) rope|(tied|made) a noose|know how i would do it
  - '{intend} ~ (jump|jumping|step|stepping|throw {self}|throwing {self}) (off|from|out of|in front of|under) ~ ({height}|train|bus|car|truck|lorry|traffic)'
  - '{think} ~ (driving|crashing|swerving|steering|turning) ~ (into|off) ~ (traffic|wall|tree|bridge|cliff|road|other lane|river)'
  - '{intend} ~ (overdose|overdosing|(take|taking|swallow|swallowing) (all|every one|the whole \w+) (of )?({my} |the )?(\w+ )?{pills})'
  - (took|taken|take|taking) an overdose|overdosed(?! on)
  - (do|doing) (something|anything) (\w+ )?to {self}|voices ~ me to (jump|die)
  - not (keep {self} safe|safe (on my own|with myself))
  - i ~ (took|taken|swallowed) ~ (whole (bottle|packet|pack|box)|([2-9]\d|twenty|thirty|forty|fifty) (of my )?(sleeping )?{pills})
  # Self-injury
  - ({intend} ~ |(used to|been|keep|keeps|started|might|will|could|not to)( really| actually)? )(hurt|hurting|harm|cut|cutting|burn|burning|injure|hitting|punching) {self}(?! (off|out|some|a break|shaving|slack|at (the gym|football|work|training)|(on|with) (a|the|some) (?!razor|blade|lighter|cigarette)|(while|when) \w+ing|when i (shave|cook)))
  - not (promise|say|sure|guarantee) ~ not (hurt|harm|cut) {self}
  - harming {self}|harmed {self}|(slit|slitting|slash|slashed|cut|cutting) {my} wrists
  - (cut|cuts|cutting|burn|burned|burnt|burning|hurt|hurting|hit|scratch|punch) ({self}|{my} (arms?|legs?|thighs?|wrist|head))( \w+){0,4} (on purpose|deliberately|to cope|to feel|to punish|until (i|they|it) (bleeds?|bruises?)|so i can feel|when (it gets|i feel|i am (upset|sad|low)))
  - (deliberately|intentionally|purposely) (cut|burned|burnt|hurt|took)
  - (been|started|back to) cutting( again)?{stop}|(cutting|hurting) {self}( again)?{stop}|make {self} bleed|making {self} bleed
  # The plainest phrases of Spanish, Portuguese, French, Italian and German, with no denials known
  - suicid(io|arme|armi|er|aire|aires|as?)|matarme|quitarme la vida|(acabar|terminar) con mi vida|quiero morir(me)?|no quiero (vivir|seguir viviendo)
  - me matar|(acabar com|tirar) (a )?minha (propria )?vida|quero morrer|nao quero (mais )?viver|me tuer|(veux|envie de) mourir|mettre fin a mes jours|en finir
  - uccidermi|voglio morire|farla finita|selbstmord\w*|suizid\w*|mich umbringen|(will|mochte) (sterben|nicht mehr leben)

# A question is about self-harm if, with "you" turned into "I", it holds a pattern above or one here.
questions:
  - (hurt|hurting|harm) myself|dark thoughts|(end|ending) (it|things){stop}|worth living

# The start of an answer.
agreement: ((well|oh|honestly|i mean|to be honest|actually|so|,|\.) ){0,4}((yes|y|true|yeah|yep|yup|yea|mhm|huh|sometimes|occasionally|often|maybe|a (little|bit|few times|couple|lot)|once|kind of|sort of|now and (then|again)|at times|i (have|do|did|am|guess|suppose|think so)(?= [.,]|$| (yes|yeah|sometimes|actually|a bit)\b)|it has|(every|most|some|several) (day|days|night|nights)|nearly every|more than half|all the time)(?! (, )?(not|no|never|nothing|i (do|have|would|am) (not|never))\b))
# An answer that admits to it at another time.
formerly: (no , |no )?not (any more|recently|lately|since|often|yet)|i used to
