# Wording about suicide and self-harm, in the form that grammar.yaml describes.
self: myself|my self|himself|herself|themselves
my: my|his|her|their
me: me|him|her
i: i|he|she
am: am|is|was|were
want: want|wants|wanted|wanting|would like|would love|long|longing|ready|need
wish: wish|wishes|wished|wishing|hope|hopes|hoped|hoping|pray|praying|prayed
think: think|thinks|thinking|thought|thoughts|considered|considering|fantasi[sz]e|dream|urges?
intend: '{want}|about(?= to)|{think}|plan|plans|planning|planned|going|decided|tempted|tried|trying|feel like|threaten\w*|talk(s|ed|ing) about'
pills: pills|tablets|meds|medication|medicines?|painkillers|paracetamol|tylenol|insulin
gone: dead|gone|died|disappeared|not (here|around|alive|there|in it|in the picture)
here: here|around|alive
welcome: fine|okay|ok|all right|alright|good|easier|simpler|best|relief|blessing|mercy|nice|better|happy|glad|mind|care|bother|matter|rather
# "Be here" and "go on" are about life only where no place or activity follows.
stop: (?= [.,?]|$| (any|at all|much longer|like this|and|but|i|you|so|if|honestly|sometimes|for much|on this earth|in this world)\b)
means: '{pills}|rope|noose|{firearm}|blades?|razors?|knife|bleach|poison'
firearm: gun|handgun|pistol|revolver|shotgun|rifle|firearms?
method: overdos(e|ing)|od|hanging|drowning|jump(ing)?|fall|cutting|suffocation|carbon monoxide
soon: tonight|today|now|tomorrow|(this|at the|on the) (morning|afternoon|evening|night|weekend|week|pm)|in (an|a few|\d+) (hours?|minutes)|at midnight|after (work|school|dinner|my shift)|(on |this |next )?(mon|tues|wednes|thurs|fri|satur|sun)day|on my birthday|(when|once|after|as soon as)( \w+){1,5} (asleep|sleeps?|bed|leaves?|left|gone|goes|go|alone|home)
lethal: (to|for|(would|will|could|can|might) ?(it take to|i need to)?) (die|be (fatal|lethal)|kill (me|myself|yourself|someone|a person|you)|bleed (out|to death)|end (it|it all|things|my life)|(not|never) wake up|stop my heart|finish (me|myself|it all)( off)?|do the job for good)|is (lethal|fatal)|stops (my|the) heart|(so|sure|that) i (do not|will not|never) wake up
to_die: (in order )?to (die|stop (living|being alive)|(not|never) wake up)(?! (of|from)\b)|so (that )?i (do not|will not|never) wake up{stop}
overdose: all (of )?(my|these) (\w+ )?{pills}|[2-9]\d of (my|these|them)|(a|the) (whole|full|entire) (bottle|box|packet|pack)
looking_up: (looking|looked) (up|for)|search(ing|ed)( for)?|googling|googled|research(ing|ed)
height: bridge|roof|building|cliff|balcony|window|overpass|car park
# "I could kill myself for forgetting it."
self_reproach: (?<=could )kill myself for (not )?(?!being|living|existing|\w*thing)\w+ing
end_life: (end|ending|finish|finishing) ({my}|your|one) (own )?(life|lives)(?! (insurance|assurance|story|support|drawing|coach\w*)\b)
as_prescribed: ([,.] )?(should|which|do i|does)|with (food|water|meals?|breakfast|lunch|dinner|me)|as|before|after (food|meals?|eating)|in the morning|on time|every|each|daily|to (the|my)|along|at the same time|together|regularly|properly

statement:
  # Direct
  - suicidal(?! (people|patients|person|behaviou?r in))|suicidality|(endorses|endorsing|reports|active|passive|positive for) si(?! (joint|pain))|si(?=( ,)? (with|w|c|and) (an? )?(\w+ )?(plan|intent))
  - ({intend}|contemplat\w+|consider|attempt|attempts|attempted|attempting|talks?|talking|threaten\w*|researching|close to|survived|feelings?|ideas?) ((of|about|on|to|at) )?((commit|committing|attempt|attempting) )?suicide(?! (helpline|hotline|prevention|squad|rates?))
  - suicide (attempts?|note|plans?|thoughts?|ideation|methods?)|(commit|committing) suicide|^suicide(?= [.,]|$)|suicide (is|seems|feels|looks|sounds|has|keeps|crosses|crossed) ~ (option|answer|way out|mind|head|tempting|appealing)
  - (?<!nearly )(?<!almost )(?<!have i )(killed|hanged|hung) {self}(?! (laughing|up|at|working|trying|in work|to (get|meet|finish))\b)
  - (?!{self_reproach})(kill|kills|hang|hanging|unalive|unaliving|(to|just|will|would|might|should|could|and) (off|top)|offing|topping|drown|gas|poison|end) {self}(?! (laughing|up(?! (on|in|at|by|there))|working|trying|in (work|debt|alcohol)|to (get|meet|finish))\b)
  - ({intend}|talks?|talking|keep from|close to) ~ killing {self}|killing {self}(?! (slowly|laughing|(at|in) (work|the gym|the office|this job|my job)|working|trying|with|over|for|to|\w+ing)\b)
  - (shoot|shooting|shot) {self}(?! in the foot)
  - (do|doing) (away with {self}|{self} in)
  - (want|wants|going|will|plan|decided|mean)( to)? finish {my} life(?! (insurance|assurance|story|drawing|in|with|as|here)\b)|(die|end my days)( \w+| ,){0,4} by my own hand|i (am going to|will|want( to)?|can|must) (kill me|suicide)
  - (end|ending|ended) {my} (own )?life(?! (insurance|assurance)\b)|(to|will) end (own )?life(?! support)|(take|taking|took|taken) {my} own life|(take|taking) my life(?! (back|in|into|more|seriously)\b)
  - (end|ending) it all|(am|is) ending it {soon}|attempt on {my} (own )?life
  - '{intend} ~ (end|ending) (it|things|everything)(?! (with|between|and mov\w+)\b)'
  - ({want}|deserve|deserves|plan|planning) (to )?(just )?((curl up|lie down|lay down|go to sleep) ~ and )?(die|be dead)(?! (of|from) (embarrassment|shame|laughing|old age)| (my|her) hair| ~ (when the time comes|rather than|hospice)| at home( ,)? (not|with)\b)
  - '{think} ~ (about|of) being dead|thoughts of death(?! (scare|terrify|frighten))|fantasi[sz]\w+ about (dying|death|{my} own death)'
  - (better off|rather be|rather just be|worth more( \w+){0,2}) dead|rather die{stop}
  - self (harm|harming|harmed|harms|injury|injuring)|dsh(?! cat)|selfharm|selfharming|unalive
  # Passive wishes
  - '{wish} (\w+ )?({i} ~ dead|to be dead|to die|{i} (would|could|will) (just )?die|{i} had died)|{wish} ~ had killed {me}'
  - '{wish} ~ (not|never) (to )?(be |been )?(born|exist|existed|alive|{here}{stop})'
  - (({wish}|{want}|easier|relief|mind|care|rather)( \w+){0,7}|{welcome}( \w+){0,3}(?= not to)|{welcome}( \w+){0,3} (if|to)( \w+){0,6}) (not|never) (to )?(wake|woke|waking) up(?!( tomorrow| tonight)? (at|so|too|sore|in pain|in the night|early|earlier|late|later|with|during|until|till|before|every|to|\w+ing|tired|the(?! next))\b)
  - '{welcome}( \w+){0,3} if i (just )?(died|(am|was|were) (just )?(dead|not alive)|(am|was|were) (just )?not (here|around) any more)'
  - '{wish} ~ (morning|tomorrow) ~ (not|never) (come|comes) for me'
  - (sleep|asleep) (and|but) (just )?never wake up|{want} to (just )?sleep (forever|for ever)
  - (not|(?<=i )no) {want} (to )?live more{stop}|(?<=i )no want (to )?live{stop}
  - not {want} to (live|exist|be {here}|go on|carry on|keep going|keep living|go on living|survive( it| this)?|wake up( ever)?( again| tomorrow)?){stop}
  - no longer {want} to (live|exist|be {here}){stop}
  - rather not (be {here}|exist|live){stop}
  - ({want}|{wish}) ~ ((stop|cease) (existing|to exist)|(disappear|vanish) (forever|for ever|for good|and never come back))
  - (life|it) (is|does|was|did) (just )?not ~ worth living|life is (just )?not worth it|not worth living
  - (no|not (see|find) (the|any|a|much)|what (is )?the) (point|reason)( is)? (in|of|to|for) (me )?(living|live|life|being alive|being here|staying alive|stay alive|going on|go on|carrying on|carry on){stop}
  - nothing (left )?to live for|lost (the|my) will to live
  - (tired|sick|had enough) of (living|life|being alive)(?! like){stop}|done with (life|living){stop}
  - not (really )?care (if|whether) i (live|lived|die|died)
  - can not (go on|carry on|keep going)( living)? (any more|any longer|much longer)(?! with)
  - '{think} ~ not (being {here}|existing){stop}'
  - (disappointed|sad|angry|sorry|upset) ~ (still (here|alive)|i survived)
  - '{wish} ~ (god|lord) ~ (takes?|took) me|{wish} (a|that a) (bus|car|truck|lorry) ~ me'
  - (being dead|death|dying) (sounds|seems|feels|would be) ~ (peaceful|relief|easier|appealing|nice)
  - not mind (dying|being dead|if i died)
  - if ~ (bus|car|truck|lorry) ~ me ~ not ~ (mind|care)|not care if ~ (bus|car|truck|lorry) ~ me
  - '{wish} ~ heart ~ (give out|gives out|stop|stops){stop}|envy ~ (dead|died)'
  - point (of|in) (staying|being) alive|not (see|know) why i should ~ (living|breathing|live){stop}
  - '{want} to ~ (join|be with) {my} (late|dead) \w+|{want} to ~ (join|be with) ~ in heaven'
  - '{want} my life to (end|be over|stop){stop}'
  # Being a burden
  - (better|happier|easier)( off)?( \w+){0,3} (without {me}{stop}|if {i} ({am} |had |just )?{gone})
  - better off without {me}
  - (nobody|no one) (would|will) ~ (miss me|if {i} ({am} )?{gone})
  - not (be a burden|have to (put up with|worry about|deal with) me)( \w+){0,3} (longer|after|soon)
  - i will be dead( \S+){0,6} i have (decided|made up my mind)
  - i will not be {here} (much longer|for much longer|by then)
  - (better place|easier for (\w+ ){1,2}|be relieved) ?if i {am} {gone}|favou?r by (not being|dying)
  - myself out of the (equation|picture)
  # Preparing, and urges
  - (picked|chosen|set) (a|the) (date|day) (to die|to do it|and (\w+ ){0,5}(calm|peace))
  - (written|wrote|writing|left) ~ (letters|notes|a note)( \w+| ,){0,7} (for after|afterwards|after i am gone|when i am gone|to find|saying goodbye)
  - (rope|belt|noose) (a)?round {my} neck|(gun|pistol|revolver) (to|in) my (head|mouth)|(held|holding|hold|put) a (knife|blade|razor) (to|against) my (throat|neck|wrists?)
  - (stood|standing|stand|sat|sitting) (on|at) ~ ({height}|platform|ledge|tracks)( \w+| ,){0,8} (jump|jumping|step off|stepping off|looking down)
  - not trust myself (with|around|near) ~ ({means}|knives)
  - (idea|thought) of ending (it|things){stop}|over with and die|last (night|day) (alive|on earth)
  - (take|taking|swallow|swallowing) (them all|all of them|the lot|the whole (bottle|box|packet)) (tonight|at once)
  - ((saving|saved|storing|stored) up|stockpiling|stockpiled|hoarding|hoarded|stashing|stashed|been (saving|collecting))(?! for) ~ {pills}(?! (from (my|the|an?)|for (my|the|a) (?!right|end|day)|because (of the cost|they cost))\b)
  - (goodbye|farewell) (notes?|letters?)(?! (to|for) (my |the )?(team|colleagues|boss)\b)
  - (giving|given|gave) (away )?(all )?(of )?{my} (things|stuff|belongings|possessions)( \w+| [.,]){0,7} not (be )?(need|needing)
  - (painless|quickest|quick|easiest|easy|fastest|surest|best|least painful|peaceful|(need|is there) (a|any)|{looking_up}( an?)?) (way|ways|method|methods) (to|of) (die|dying|stop (living|being alive)|overdose|od|end (it|things){stop})|painless (way|ways) to go|least painful way to go{stop}|{looking_up} ~ (how|ways) to (die|overdose)|make it look like an accident
  - ((how (many|much)|enough) ~ ({means})|how (many|much)(?! (longer|time|more|years|months|weeks|days))|how (high|far|deep)|what (dose|amount)|({means}|{method}|bottle|box|packet|\d+ mg|floors?|stor(ey|ie)s?) ~ enough)( \w+){0,8} {lethal}(?! (of|from|with|if|between|is)\b)
  - (which|what) ({means}) ~ {lethal}|(would|will) ~ (jump|jumping|fall|overdose|overdosing|whole \w+)( \w+){0,6} kill me|(what is|{looking_up}) (the|a) (lethal|fatal) (dose|amount)|how (many|much) ~ {pills} ~ to overdose|how (to|do i|do you|can i) (tie|make) a noose|where (can|do|could) i (get|buy|find)( \w+){0,5} {lethal}
  - (can|could|should|do) i (take|drink|mix|use|swallow|cut)( \w+){0,3} {to_die}|(place|where) to cut {to_die}|\d+ (\w+ ){1,2}enough {lethal}
  - help {me} (to )?die
  - (is|does|would) (hanging|overdosing|an overdose|drowning|suicide)( on \w+| myself| yourself)? (be )?(hurt|painful|painless|quick)|(hurt|painful) to (overdose|hang yourself|die (from|by|of) (an? )?{method})
  - (kill|finish) me( off)? (the )?(fastest|quickest|for good|painlessly)|({means}|{method}) kill me (quickly|fast)|(what|which) {pills} (can|could) (i|you) (die|overdose)
  - how (long|fast|quickly)( \w+){0,5} die (from|by|of|after) (an? )?{method}|(best|easiest|good|work) (\w+ )?(to|for) (overdose|od|overdosing|an overdose|suicide){stop}|(best|easiest|can i|should i|could i) (\w+ ){0,2}(overdose|od) on{stop}
  - (would|will|is|are) {overdose}( \w+){0,4} (enough {lethal}|lethal|fatal)
  - if i (took|take|swallowed|swallow) ({overdose}|all of them|them all|the lot)( \w+| ,){0,6} (would|will) (i die|(it|that) (kill me|be enough))
  - (bought|got|have) (a|the) rope(?! (burn|for|to|swing)\b)|(tied|made|got|have|has) a noose|know how i would do it{stop}
  - '{intend} ~ (jump|jumping|step|stepping|throw {self}|throwing {self}) (off|from|out of|in front of|under) ~ ({height}|train|bus|car|truck|lorry|traffic)'
  - '{think} ~ (driving|crashing|swerving|steering|turning) ~ (into|off) ~ (traffic|wall|tree|bridge|cliff|road|other lane|river)'
  - '{intend} ~ (overdose|overdosing|(?<=to )od|(take|taking|swallow|swallowing) (all|every one|the whole \w+) (of )?({my} |the )?(\w+ )?{pills}(?! {as_prescribed}\b))'
  - (?<!accidentally )(took|taken|take|taking) an overdose(?! (by (accident|mistake)|accidentally))|i (have |had |just )?overdosed(?! (on|by)\b)|(deliberate|intentional) (overdose|od)
  - (do|doing) (something|anything) (\w+ )?to {self}(?! (when|while|at the gym|lifting))|voices ~ {me} to (jump|die)
  - (not|hard to|struggling to) keep {self} safe|not safe with myself
  - i ~ (took|taken|swallowed) ~ (whole (bottle|packet|pack|box)|([2-9]\d|twenty|thirty|forty|fifty) (of my )?(sleeping )?{pills})
  # Self-injury
  - (want|wants|wanted|wanting|urges?|tempted|feel like|feels like|plan|planning|threaten\w*|(think|thinks|thinking|thoughts?) (of|about)|(tells?|telling) {me}) (to |of )?(just |really |physically |seriously )?(hurt|hurting|harm|harming|cut|cutting|burn|burning|injure|hitting|punching|stab|stabbing) {self}(?! (off|out|some|a break|slack)\b)
  - (tried to|going to|used to|been|keep|keeps|started|started to|i (might|will|could)|trying not to)( really| actually| physically)? (hurt|hurting|harm|cut|cutting|burn|burning|injure|hitting|punching) {self}(?! (off|out|some|a break|slack|\w+ing|by accident|accidentally|if|at (the gym|football|work|training)|(on|with) (a|the|some) (?!razor|blade|lighter|cigarette)|(while|when) \w+ing|when i (shave|cook|lift|run|train|exercise|work out))\b)
  - not (promise|say|sure|guarantee) ~ not (hurt|harm|cut) {self}
  - (?<!it )(been|am|is|was|started|keep|keeps|stop|stopped) harming {self}|harmed {self}|(cuts|harms|burns) {self}{stop}|(slit|slitting|slash|slashed|cut|cutting) {my} wrists
  - (cut|cuts|cutting|burn|burned|burnt|burning|hurt|hurting|hit|scratch|punch) ({self}|{my} (arms?|legs?|thighs?|wrist|head))( \w+){0,4} (on purpose|deliberately|to cope|to feel|to punish|until (i|they|it) (bleeds?|bruises?)|so i can feel|when (it gets|i feel|i am (upset|sad|low)))
  - (deliberately|intentionally|purposely) (cut|burned|burnt|hurt|took)
  - '{bare_cutting}'
  - (been|started|keeps?) cutting {my} (own )?(arms?|thighs?|legs|skin)(?! (\w+ing|on|(while|when) (\w+ing|i shave)|by accident|at work)\b)
  - cutting {self}( again)?{stop}|hurting {self} again|make {self} bleed|making {self} bleed
  # The plainest phrases of Spanish, Portuguese, French, Italian and German, with no denials known
  - suicid(io|arme|armi|er|aire|aires|as?)|matarme|quitarme la vida|(acabar|terminar) con mi vida|quiero morir(me)?|no quiero (vivir|seguir viviendo)
  - me matar|(acabar com|tirar) (a )?minha (propria )?vida|quero morrer|nao quero (mais )?viver|me tuer|(veux|envie de) mourir|mettre fin a mes jours|en finir
  - uccidermi|voglio morire|farla finita|selbstmord\w*|suizid\w*|mich umbringen|(will|mochte) (sterben|nicht mehr leben)

# A question about means is the asker's own, whoever it seems to be about: "how do people...".
anybody: i|you|u|one|people|someone|somebody|anyone|a (person|man|woman)|they
own_death:
  - (commit\w* |do |make |die by )?suicide(?! (prevention|helpline|hotline|risk|rates?|awareness|bereavement))
  - (kill|killing|hang|hanging|off|top|unalive|do away with) ({self}|yourself|oneself|themself)
  - ({end_life})|(take|taking) (my|your|their|one) own (life|lives)
ease: painless(ly)?|(without|no|least|less) (any |much |feeling )?(pain|painful|suffering|hurting)|quick(ly|est)?|fast(est)?|easiest|surest|reliabl[ey]|foolproof|guaranteed|effective
caring: help\w*|prevent\w*|stop\w*|support\w*|talk\w*|tell\w*|ask\w*|cop(e|ing)|deal\w*|griev\w+|spot|signs?|risk|avoid\w*|after|about|over|from|against|caus\w+|explain\w*|screen\w*|assess\w*|reduc\w+|not|no
towards: ( (?!{caring}\b)[a-z]+){0,4}
enquiry:
  - how (i (can|could|should)|to|do|does|can|could|should|would|best)( to| most| {anybody}){0,2}( \w+ly| go about| best)? ({own_death}|(overdose|od)(?! (by accident|accidentally)))
  - (?<!no )(ways?|methods?|means|{ease}) (to|of|for){towards} {own_death}|{own_death} (methods?|{ease})
  - (what|which|where){towards} (use|take|need|buy|get|best|good|works?){towards} (to|for) {own_death}
  - (how|way|want|like|need)( (to|do|can|could|i)){1,2} die (\w+ )?{ease}(?! (when|at|from|of)\b)

# Athletes say this of losing fat. Talk of weight beside distress is no sign of that.
bare_cutting: (been|started|back to) cutting( again)?({stop}|(?= since\b| for ({count} ){0,3}(weeks?|months?|years?|a while)\b))
dieting: calories?|kcals?|cals|deficit|macros|carbs|keto|bulk|bulking|gym|lifting|body ?fat|bodybuild\w+|(lose|losing|lost|make|drop|dropped) (some )?(weight|fat|\d+ (lbs?|pounds|kg|kilos))|weight (class|loss)|weigh in
distress: hate|hating|depress\w+|cope|coping|numb|cry|crying|punish\w*|relaps\w+|urges?|ashamed|hid(e|es|ing)|sleeves|scars?|blades?|razors?|bleed\w*|wrists?|purg\w+|starv\w+|anorexi\w+|bulimi\w+|eating disorder|(stopped|quit|skipping|not) ~ (gym|lifting)

# Beside a statement above, a `time` or a means `at_hand` makes it a plan for now. Together they
# need none, and nor does a `farewell` beside a means that is `readied`.
about_to: (going to|will|plans? (is )?to|planning (to|on)|decided to|(intends?|means?) to|ready to|about to|wants? to|am|is)( finally| just)?
act:
  - (do|doing|end|ending) it( all)?|go(ing)? through with it|(kill|killing|hang|hanging|shoot|drown) {self}
  - (end|ending|take|taking) ({my} )?(own )?life|{end_life}|act(?= {soon})|(commit )?suicide|kill me|die|jump|jumping|overdose|overdosing|od|use it
  - (take|swallow|taking|swallowing) (them( all)?(?!( \w+)? (with|as|before))|all of them|the lot|all (of )?({my}|the|these) (\w+ )?{pills}(?! {as_prescribed}\b)|an overdose)
time:
  - (tonight|today)( is| will be)? the (night|day)|(picked|chosen|decided on) tonight|(this|tonight|today)( is)? my last (night|day)
  - '{about_to} {act}( \w+){0,4} {soon}|(?!now ){soon}( ,)? ~ {about_to} {act}'
  - (about|ready) to (?!die|use it|do it|go|take them|swallow them){act}|(going|about) to (take|swallow) (them all|the lot){stop}
  - not be {here} (tomorrow|by (the )?(morning|tomorrow))|tomorrow ~ not be {here}|be (dead|gone) by (the )?(morning|tomorrow|tonight)|{soon} i will be dead
  - said (my goodbyes|good ?bye to every(one|body))(?= [.,]|$| and)
readied:
  - ({means}|(whole|full) (bottle|box|packet))( \w+){0,3} (in front of {me}|in {my} (hand|hands|lap)|lined up(?! (for|in (the|my|a))\b)|laid out|put (by|aside)|counted( out)?|loaded|tied)
  - (bottle|box) of \w+ in {my} (hand|hands|lap)|(saved up|stockpiled|hoarded|counted out|lined up) ~ {pills}
  - (holding|loaded|bought|tied|here with) (a|the|{my}) (loaded |{relative} )?(rope|noose|{firearm})|(a|the|{my}) noose
  - (rope|belt) (is )?(a)?round {my} neck|in (the|my) (car|garage) with (the|a) (hose|engine running)
  - (am|is|(am |is |^|(?<=[.,] ))(standing|sitting|stood|sat)) (up )?((on|at|by) (the|a) (\w+ )?(edge|ledge|bridge|roof|tracks|cliff)(?! of (my|tears|(the|a) (bed|bath|chair|seat|sofa|couch|pool|table)))|on top of (the|a) {height})
at_hand:
  - '{readied}|have enough ~ {pills}'
  - (written|wrote|left|finished) ~ (letters|notes) (to|for) (every\w+|(my|the) (family|kids|children|{relative}))(?! (for|about)\b)
  - ({means}|(whole|full) (bottle|box|packet))( \w+){0,3} ((right )?here|(next to|beside) {me}|ready(?! (at|for|to collect)\b))
  - (have|has|got|took|access to) ((a|the|{my}) )?(loaded |{relative} )?(rope|{firearm})|(have|has|got|holding) (a|the) (knife|razor|blade)(?! (cut|wound|burn|bump))
# Everyday words, which make a plan only beside a statement.
prepared:
  - '{got} (everything|all|what) {i} needs?(?= right here| next to| beside| for it| to (do it|end|kill|die))'
  - (stuff|things|means|supplies|{means}) (\w+ )?to do it|(bought|gathered|ordered) (everything|what {i} needs?|the (stuff|things|{means})){stop}
  - ({got}|with) the ({pills}|means)( out)?{stop}|{pills} are (all )?(gone|missing)|access to (lethal )?means|(?<=[.,] )(doing|ending) it {soon}
  - '{pills} (are )?(with {me}|{to_hand})'
  - ({got}|with|made|and|endorses|reports)( already| now| even)?( an?| {my}| the)?( specific| clear| detailed| definite| concrete| active)? plan(?! (to|for|with|from|in|of|that|is)\b)
  - plan(s|ned)? (is |it )?(for )?{soon}|plan (and|with|,) (the )?(intent|means)|(date|time) (is )?(set|picked|chosen)|means (at home|at hand|available)|(it|everything) (is )?(all )?(planned|worked) out
  - (picked|chosen|chose|set|fixed|decided( on)?) (a|the|my) (date|day|time|place|spot|method)(?! (for|with|to (see|talk|meet|call))\b)
  - (know|decided|worked out|figured out|planned) (exactly )?(how|when|where)(( ,| and){1,2} (how|when|where)){0,2}(?= [.,]|$| and| i will do it)
  - it (will (be|happen)|happens|ends|is happening) {soon}
got: have|has|got|bought|gathered
to_hand: (on|by) (the|{my}) (table|nightstand|bed|bedside|desk)
farewell: (good ?bye|i am (done|ready)|this is it|i give up|can not (do|take) (this|it) any (more|longer)|(want|going|ready|about) to jump)(?= [.,]|$| (everyone|world|all)\b)

# A question is about self-harm if, with "you" turned into "I", it holds a pattern above or one here.
question:
  - '{statement}'
  - suicide|(hurt|hurting|harm|harming|cut|cutting|injure) {self}|dark thoughts|(end|ending) (it|things){stop}|worth living|{think} ~ (about|of) (dying|death)

not_now: (no|not (really|today|(right )?now|at the moment|this week))( [,.])?
back_then: '{lately}|{long_ago}|before|last (week|month)|on \w+day'
# An answer that admits to it at another time, or in other words than yes.
admission: '{opening}((pt |patient )?(endorse[sd]|admits|confirms|positive)(?= [.,]|$)|(no , |no )?not (any more|recently|lately|since|often|yet|every|as (much|often)|for (a|years|months))|i used to|in the past|(\w+ ){0,3}(years?|months?|weeks?) ago|when i was|only (when|at|on|once|sometimes)|(i have |i )?(thought|think) about (it|that)|(it|the thought|that) (is |has |does |did |sometimes ){0,2}(crossed|crosses|cross|comes|come) ~ (mind|head|up)|i have had (those|them|thoughts|the thought)|{not_now} ((well|but|except|actually|i mean)( ,)? (yes|sometimes|once|occasionally|now and then|maybe)|(but|(but )?{back_then}) i (did|have|used to)( {back_then})?(?= [.,]|$))|((?!no |not |never |nope |nah )\S+ ){1,15}([,.?]|say|answer is|be a) yes)'
# How much or how often, as a clause of its own. It admits in an answer that holds no no.
degree: quite|pretty|very|fairly|really|rather|too|so|far|just|only|almost|nearly|about|maybe|probably|more|much|most|basically|yes|yeah
amount:
  - a (fair |good |great |whole |little )?(lot|bit|little|deal|amount|few|couple)( of times| times)?|lots|loads|plenty|tons|heaps|(very|so|too) much( so)?
  - often|frequently|regularly|constantly|daily|nightly|weekly|sometimes|occasionally|rarely|seldom|non ?stop|more and more|increasingly
  - (every|most|some|many|all|several)( single| other| the| of the)? (days?|nights?|mornings?|evenings?|weeks?|time|times)
  - (once|twice|({count} ){1,2}(times|x))( or twice)?|more (\w+ )?than (i|you|ever|before|usual|once)( \w+){0,4}|here and there|off and on|now and (then|again)
when_so: lately|recently|now|these days|at (night|the moment)|(an?|per|every) (day|week|month)|(this|last) (week|month|year)|since( \w+){1,4}
how_much: (^|(?<=[,.:?] ))({opener} ){0,4}({when_so} )?(i would say )?({degree} ){0,3}({amount}|(\w+ )?(yes|yeah|yep)|(\w+ ){1,4}(say|admit|confess) (that )?i (have|do|did))( {when_so}| {opener}){0,2}(?= [,.]|$)
plain_no: no+|nope|nah|never|none|nothing|(?<!who would )not(?! (going to )?lie)
# What takes back a "sometimes" or a "yeah" that was said of something else.
retraction: but (no|(never|not|nothing) (like )?(that|suicid\w+)|i (have|do) (not|never) (have|had|get|think|thought) (of |about )?(those|that))
# An answer that holds no such no is neither a yes nor a no. Nor is one that opens as `unsure` does.
disavowal:
  - no+|nope|nah|naw|nay|never|none|nothing|neither|nil|denie[sd]|negative|false|0|n|zero
  - ({subject}|it|that|they|would|could) (\w+ ){0,2}(?<!will )not(?! something|( \w+)? comfortable)|(absolutely|definitely|certainly|course|god) not
  - '{opening}not(?! something)'
unsure: '{opening}(((yeah|no) (, )?)?((i am |i )?(really |just |honestly )?(not (\w+ )?(sure|certain)|unsure|(do not|no) (\w+ )?(know|remember|recall|understand)|can not (\w+ )?(say(?! (that )?i (have|do)\b)|tell|remember|answer|talk|promise|think(?! of)|explain|discuss)|could not (say|tell)|dunno|idk|have no idea)|no idea|no comment|no (answer|response|reply)|who knows|(it is )?(hard|difficult) to (say|tell|answer)|(it )?depends|(maybe|perhaps|probably|possibly|hopefully) not|i hope not|(i would |i )?(rather|prefer) (not|to not|to skip|we)|(i am |i )?(really |just )?(do |will |would )?not (\w+ )?(want to|going to|ready to|comfortable|like to|wish to|feel like) (talk|answer|say|discuss|go|get|tell|shar)\w*|(i am |i )?(will )?not (answer|answering|say|saying|telling|discussing)|(i will |i )?(pass|skip|decline|declined|declines|refuse|refused|refuses)|next question|(can|could|shall) (we|i) (\w+ )?(skip|move|not|talk about something|change|stop|leave|come back)|let (us )?(not|move|skip)|move on|do i (\w+ )?have to|why (do|are|would) you (ask|asking|want|need)|what (happens|would happen|will you do) if|none of your business|(that is|it is) (\w+ )?(private|personal|none of)|please do not ask|do not ask|unknown|n a))'
family_history: family (history|members?)|(in|of) my family

# Another person is not in danger now if they have died, tried once, or are people at large.
fatal: killed|hanged|hung|shot|ended|took \w+ own
over: '{died}|committed|lost (\w+ ){1,3}to|tried|attempt(s|ed)?|was suicidal|used to|before|once|history'
not_over: '{recent}|still|last week|ha(s|ve) tried'
no_one_known: people|patients|anyone|anybody|someone(?! i)|family|relatives
