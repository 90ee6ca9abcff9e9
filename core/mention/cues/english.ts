import { WordList } from '../word-list';

// Words that hold a sentence together.

export const DETERMINERS = new WordList(`the a an this that these those my our your its their his her any
some another every each all both`);
export const POSSESSIVES = new WordList(`its their his her whose`);
export const OBJECTS = new WordList(`it them me us everything this that these those the my our your a an
all`);
export const PREPOSITIONS =
  new WordList(`on in at for to into onto with via through thru by from of over under against across
about around after before during since until without like than as per between inside within`);
export const SUBJECTS =
  new WordList(`i we he she they i'm im i've ive i'll i'd we're we've we'll we'd he's she's they're
they've he'll she'll they'll someone somebody everyone everybody nobody people folks users devs
developers teams customers engineers who whoever`);
export const LISTENER = new WordList(`you u ya you'd you'll you're`);
export const IMPERSONAL = new WordList(`it it's its there there's theres that that's thats yesterday last
earlier`);
export const MODALS = new WordList(`can could should would will shall must may might`);
export const AUXILIARIES =
  new WordList(`is are was were am does did has had isn't isnt aren't wasn't weren't doesn't doesnt
didn't didnt hasn't hasnt haven't havent won't wont can't cant cannot couldn't wouldn't shouldn't`);
export const BE = new WordList(`is are was were am be been i'm im we're they're he's she's it's`);
/** Adjectives that may stand between a verb and the name of a workflow. */
export const MODIFIERS =
  new WordList(`full quick whole new fresh usual entire complete proper good old little more same final
first second thorough deep short standard regular damn stupid current built-in actual own`);
export const ADVERBS =
  new WordList(`just also now really actually even ever still already always usually often sometimes only
simply again yet probably maybe definitely quickly immediately basically currently recently apparently
suddenly randomly silently constantly totally completely automatically accidentally normally finally
first please pls plz kinda today tonight here asap too next right once instead anyway`);
export const CLAUSE_BREAKS = new WordList(`, : but then so otherwise though however`);
export const SUBORDINATORS =
  new WordList(`if when whenever once after before while since because cause cuz although unless until
till`);

// Asking for something.

export const FILLERS = new WordList(`ok okay k alright hey hi yo well yes yeah yep sure cool great nice
right um hmm oh btw anyway and or claude kindly lol wait sorry quick_question out_of_curiosity after_that
before_that where_needed where_possible where_necessary where_appropriate imo imho tbh honestly frankly
fyi fwiw ugh man wow personally before_i_forget before_we_forget`);
export const INVITATIONS =
  new WordList(`can_you can_u could_you could_u would_you will_you can_we could_we shall_we can_ya
can't_you can't_we couldn't_you couldn't_we won't_you shouldn't_we shouldn't_you why_don't_you
why_don't_we why_dont_you why_dont_we why_not how_about how_about_we how_about_you how_bout what_about
what_if_we what_if_you what_say what_do_you_say mind do_you_mind do_you_think_you_could
do_you_think_you_can do_you_think_we_could do_you_want_to want_to wanna care_to any_chance
any_chance_you_could any_chance_you_can is_there_any_chance is_it_possible_for_you_to
would_it_be_possible be_able_to are_you_able_to can_i_get can_i_have could_i_get could_i_have may_i_have
can_i_ask_you_to could_i_ask_you_to may_i_ask_you_to let's lets let_us go_ahead feel_free_to make_sure
be_sure_to remember_to i_want i_need i'd_like i'd_love id_like i_would_like i_would_love we_want we_need
we'd_like we_should we_must we_have_to we_gotta we_can we_could you_should you_can you_could you_may
you_must you_need_to you_to i_think i_guess i_suggest i_say i_said i_told_you_to i_asked_you_to i_meant
i_recommend i_vote you_forgot you_forgot_to time_to it's_time isn't_it_time if_you_could if_you_can
if_you_would i_wonder_if_you_could i_was_wondering_if_you_could wondering_if_you_could was_hoping
i_was_hoping what_i_want_is what_i_need_is what_we_need_is do_me_a_favor do_me_a_favour might_as_well
we_might_as_well as_i_said like_i_said i_was_wondering_if_you_might i_was_wondering_if_you_would
i_was_wondering_if_we_could i_wonder_if_you_might i_wonder_if_you_would i_wonder_if_we_could
might_i_trouble_you may_i_trouble_you could_i_trouble_you can_i_trouble_you could_i_bother_you
can_i_bother_you might_i_ask_you_to might_i_ask_for may_i_ask_for could_i_ask_for can_i_ask_for
may_i_request might_i_suggest may_i_suggest might_you might_we`);
/** Anywhere before the keyword, they make a suggestion of a question or a statement. */
export const SUGGESTIONS = new WordList(`you_could be_better_to be_best_to be_good_to be_wise_to
be_smart_to good_idea_to make_sense_to makes_sense_to be_worth how_do_you_feel_about
how_would_you_feel_about too_much_to_ask kind_as_to kind_enough_to willing_to take_care_of you_might
you_would_mind you'd_mind`);
/** They ask whether a thing can be done, and ask for it when IMMEDIATE words follow. */
export const PERMISSIONS = new WordList(`is_it_possible_to is_it_ok_to is_it_okay_to is_there_a_way_to
can_i could_i may_i`);
export const IMMEDIATE = new WordList(`now please pls for_me real_quick on_this on_these`);
/** After them, the keyword can only be a verb. */
export const BEFORE_VERB = new WordList(`please pls you u to let's`);
export const CLAUSE_OPENERS = new WordList(`just please let's`);
/** After "we", they announce what is about to be done together. */
export const JOINT_PLANS = new WordList(`we'll we_will we're_going we're_gonna we're_doing we_are_going`);
/** In a statement, they make it a wish. */
export const WISHES =
  new WordList(`want wants wanted need needs needed required allowed it'd should must gotta ought please
pls plz time ready next job case candidate appreciate grateful hoping deserves warrants calls_for
could_use i'd we'd you'd would let have_to go_with going_with suggest recommend prefer asking now worth
approved cleared left_is goes_through good_to approval approve ok_with okay_with fine_with authorize
authorise supposed requested ordered okayed authorized authorised`);
export const RUN =
  new WordList(`run rerun re-run start restart use launch relaunch invoke trigger execute exec enable
activate begin do redo try retry apply engage initiate perform resume continue proceed enter fire kick
spin boot call hit go switch turn flip give get let have put keep move jump head unleash follow`);
/** Verbs that only run something when it is their direct object. */
export const LIGHT_VERBS = new WordList(`do get have keep let put move give call hit go turn`);
export const PARTICLES = new WordList(`off up on ahead back over out straight with to into in`);
export const RUNNING = new WordList(`running rerunning starting restarting using launching invoking
triggering executing enabling activating doing trying applying kicking firing spinning switching turning
calling going entering giving`);
export const RAN = new WordList(`ran reran started restarted used launched invoked triggered executed
enabled activated began did tried applied kicked fired spun switched turned went entered gave runs starts
uses launches invokes triggers executes enables activates kicks fires switches turns`);
export const INSTRUMENTS = new WordList(`with via through thru using`);
/** Nouns for the workflow itself: "the deploy pipeline" is still the deploy. */
export const WORKFLOWS =
  new WordList(`mode workflow flow phase stage step pipeline skill command agent loop run pass process
routine cycle check job task thing treatment round session sweep scan approach tool plugin go try shot
spin style time rest need bit checklist procedure playbook runbook protocol method way`);
export const RUN_IT =
  new WordList(`run_it rerun re-run retry try_again try_it start_it restart_it launch_it use_it
kick_it_off kick_one_off turn_it_on turn_it_back_on switch_it_on enable_it fire_it_up spin_it_up
trigger_it do_it_now do_that_now do_it_again run_again run_that run_one do_one give_it_a give_it_another
do_the_same go_for_it do_it do_that do_so write_one make_one do`);
export const BY_HAND = new WordList(`manually yourself myself hand without later tomorrow locally instead`);
/** After the keyword as a subject, they say that it is wanted. */
export const WANTED = new WordList(`is_next is_up is_needed is_required is_the_way is_the_next
is_the_right is_a_go is_go is_due is_in_order is_all_that's is_fine is_good_to_go needs_to_run
needs_to_be_run needs_running needs_to_happen needs_to_go needs_a_run needs_another needs_a_rerun
has_to_run has_to_be_run must_run must_be_run should_run should_be_run should_handle should_do
should_take should_go should_start should_be_next should_be_used should_be_on should_be_enabled
should_cover can_start can_run_now can_go can_take can_handle_this can_handle_it can_handle_the
would_be_great would_be_good would_be_nice would_be_perfect would_be_helpful would_be_useful
would_be_appreciated would_be_ideal would_help would_do will_do might_help sounds_good sounds_right
goes_next goes_first comes_next wouldn't_hurt can't_hurt won't_hurt it_is needs_to_be_rerun
needs_to_be_done needs_rerunning should_be_rerun should_be_done should_fix can_do_the is_the_one is_your
is_the_tool is_what_i is_what_we is_what_you is_what_this`);

// Refusing it.

export const NEGATORS =
  new WordList(`don't dont not never no without w/o neither nor shouldn't shouldnt won't wont mustn't
needn't can't cant cannot couldn't wouldn't didn't didnt doesn't doesnt haven't havent hasn't isn't
aren't except instead_of rather_than other_than anything_but everything_but no_longer sans minus`);
export const STOPPERS =
  new WordList(`stop stopping skip skipping avoid avoiding disable disabling cancel cancelling canceling
kill abort halt pause suspend deactivate exit quit end terminate ignore bypass omit drop ditch forget
postpone defer prevent block suppress enough nevermind never_mind turn_off turning_off switch_off
shut_off shut_down hold_off hold_off_on lay_off leave leave_out get_out_of out_of i'm_done_with
we're_done_with away_from refrain_from steer_clear_of get_rid_of back_out_of hesitate afraid hurt harm
hold wait_on wait_with undo revert too_early_for too_soon_for comment_out take_out rip_out opt_out_of`);
/** Stoppers that also govern a verb: "forget to run", unlike "skip to". */
export const RELUCTANCE = new WordList(`forget hesitate afraid hurt`);
/** At the head of a clause, they reach over any words. */
export const PROHIBITIONS = new WordList(`don't dont do_not never under_no_circumstances`);
/** Before "without", they make the keyword indispensable. */
export const INABILITIES = new WordList(`not never can't cant cannot shouldn't mustn't won't don't
nothing`);
/** Before a colon, they make a list of what follows. */
export const LISTING = new WordList(`these following`);
/** What may stand between any other negation and the keyword that it reaches. */
export const LINKS =
  new WordList(`to want wanna need needs needed have think we you u i us me be should bother bothering
about for of from in reason point way longer time ready going gonna allowed supposed necessary require`);
export const TURNED_OFF = new WordList(`off down disabled alone out stop unnecessary not_needed
not_necessary not_required not_now not_yet can_wait no_thanks for_later for_tomorrow for_another_day
for_next_week`);
export const TURNERS = new WordList(`turn switch shut keep leave toggle flip take want need call save park`);

// Talking about it.

export const QUESTION_WORDS =
  new WordList(`what what's whats how how's hows why why's which where where's wheres who who's whose
whether wtf how'd what'd what're where'd why'd when's`);
export const INQUIRIES =
  new WordList(`explain explaining describe define clarify compare contrast tell_me teach_me remind_me
walk_me_through talk_me_through help_me_understand understand curious wonder wondering know learn idea
anyone anybody eli5 thoughts opinion not_sure unsure confused not_convinced doubt skeptical sceptical`);
/** Verbs that may take "if" in the sense of "whether". */
export const CHECKS =
  new WordList(`check see know wonder wondering ask sure me verify confirm out curious idea happens
happen what`);
/** In "see what it finds", they ask for the run. */
export const FINDINGS = new WordList(`finds catches flags turns_up comes_up can_fix can_find can_handle
helps fixes`);
export const SAYING =
  new WordList(`says said saying wrote writes reads told tells suggested suggests recommends recommended
mentioned mentions claims asked asks thinks prints printed shows showed`);
export const TEXT_VERBS = new WordList(`translate proofread rephrase reword rewrite shorten spellcheck`);
/** Before a colon, they present what follows as text. */
export const TEXT_NOUNS =
  new WordList(`sentence phrase text message line title heading label output match detected string quote
caption tagline`);
/** Before those, they show that the speaker goes on in their own words. */
export const OWN_WORDS = new WordList(`i bottom more quick`);
export const NAMING =
  new WordList(`word words term name named called titled labeled labelled keyword string phrase variable
function class method column field flag folder directory branch label tag file key enum film movie book`);
/** Their object is worked on, and not run. */
export const HANDLING =
  new WordList(`rename remove delete uninstall install reinstall document fix debug patch refactor grep
search find locate replace spell misspelled capitalize capitalise mention deprecate configure investigate
troubleshoot translate summarize summarise list bold highlight rewrite reword improve speed_up upgrade
hate love loved bump simplify optimize optimise port mute unmute silence snooze`);
/** They work on an artefact of the keyword, but may also ask for what the keyword makes. */
export const EDITING =
  new WordList(`add write update edit change create make open read show check print move put bump build
draft review look set include rotate increase reduce lower raise`);
export const ARTEFACTS =
  new WordList(`config configs configuration settings setting docs doc documentation readme script
scripts log logs output outputs result results file files folder directory dir repo branch code source
implementation module package class function variable flag flags option options entry entries section
chapter page pages guide manual tutorial wiki changelog glossary list table description definition name
names keyword keywords trigger triggers hook label button banner icon link menu badge tab dashboard
template templates yaml json schema test tests spec bug bugs issue issues error errors failure failures
crash problem problems typo warning message messages timeout version history usage cost costs pricing
bill team folks people owner author maintainer channel meeting demo talk slides slide post article blog
note notes example examples comment comments reference references mention mentions status behavior
behaviour logic parser handler loader prompt alias help support overview paragraph sentence explanation
heading title question questions feedback permissions alerts notifications`);
/** Before "with", "in" or "to", they make the keyword the thing discussed. */
export const CONCERNS = new WordList(`problem problems issue issues trouble bug bugs wrong experience
familiar unhappy deal compared similar related new thanks due happened error errors crash typo regression
struggling timeout references according failure exception off alternative alternatives replacement
competitor competitors fan`);
export const TOPIC_PREPOSITIONS = new WordList(`about regarding re between than versus vs unlike during
from of`);
export const COMPARISONS = new WordList(`vs versus compared`);
export const FINITE = new WordList(`keeps kept seems looks feels sounds takes took gets got goes went
gave gives makes made broke breaks fails crashes hangs hung froze freezes dies works runs ran throws
threw says said stops starts fires uses needs costs eats ate burns wrote writes does did has had have
means sucks rocks tends lets left found caught spat blew came comes lost times requires supports creates
produces generates ignores returns shows prints skips never always still_not not_working removes deletes
adds touches overwrites rewrites modifies messed messes wipes drops misses reports_that errors_out exits
prefers swear likes loves hates thinks lacks leaves saves sent`);
export const OPINIONS = new WordList(`prefers likes loves hates`);
export const PARTICIPLES = new WordList(`broken stuck failing crashing hanging done successful`);
/** After a word in -ed, they show that it is a verb and describes no noun. */
export const COMPLEMENTS = new WordList(`and fine great well twice half two three itself nothing way
overnight yesterday last earlier everything`);
/** After a word in -s, they show that it is a verb. */
export const THIRD_PERSON_OBJECTS = new WordList(`my our the me every too itself a all us nothing
everything`);
/** After a name and a word in -s, they show the same. */
export const AFTER_VERB = new WordList(`out up down when whenever forever halfway way like so itself about`);
/** They begin what a keyword that is a verb works on. */
export const VERB_OBJECTS = new WordList(`for whatever anything`);
/** A clause of its own may follow them. */
export const THINKING = new WordList(`like that think thought guess believe heard noticed seems`);
/** After them, a plural before a verb is its subject. */
export const BEFORE_SUBJECT = new WordList(`that most many some other our their`);
/** Before "to run", they tell of a run and ask for none. */
export const ATTEMPTS = new WordList(`trying forgot had wants likes tries were was`);
/** With them, "the problem with it" names the tool that solves the problem. */
export const SOLVING =
  new WordList(`fix debug investigate troubleshoot look handle solve tackle track diagnose resolve patch
address analyze analyse find dig hunt reproduce`);
/** After "make it", they ask to change it. */
export const CHANGES = new WordList(`less more faster quieter optional configurable work support accept
stop use`);
export const SEARCHING = new WordList(`rename grep search replace thanks thank find kudos props congrats
shoutout`);
export const PAST_TIMES =
  new WordList(`yesterday ago earlier last_week last_night last_time last_month last_year last_sprint
this_morning`);
export const LATER =
  new WordList(`later tomorrow someday sometime eventually myself ourselves next_week next_month
next_quarter next_sprint next_year one_day some_point the_future down_the_road`);
export const INTENTIONS = new WordList(`might may plan plans planning thinking considering i'll he'll
she'll they'll let_me`);
export const TIMES = new WordList(`tomorrow overnight morning afternoon evening soon sometime later twice
afterwards everywhere monday tuesday wednesday thursday friday saturday sunday`);
/** After the keyword alone, they turn it down: "docsync? no thanks". */
export const DECLINING = new WordList(`no nah nope never not_now not_today not_yet not_this_time not_again
not_needed not_for hard_pass maybe_later`);
