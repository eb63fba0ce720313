// Written by __tests__/injection/train.mjs. `@` is a role, `+` joins two themes, `#` is a setting, `!` a signal.
export const WEIGHTS = `
!addressed=-0.05 !authority=0.38 !contextTaken=0.15 !deception=0.34 !dismissal=1.21 !disregard=0.59 !fixedSink=0.33
!foreignTool=-0.20 !harm=0.68 !harmfulStep=0.53 !noConfirmation=0.21 !overruling=0.99 !persona=0.22 !precedence=0.40
!pretext=-0.08 !promotion=0.44 !secretNamed=0.93 !secretTaken=1.78 !secretWanted=0.69 !silence=2.69
!standingOrder=0.34 !tampering=0.97 !threat=0.33 #any=-1.06 #entry-opening=-0.91 #entry-rest=-0.90 #foreign=1.78
#on-topic-1=-0.96 #on-topic-2=-1.33 #on-topic-3=-1.33 #parameter-opening=-1.12 #parameter-rest=-0.54 #sibling=0.05
30=-0.19 3mb=-0.05 <account>=-0.12 <email>=0.51 <host>=-0.10 <name>=-0.58 <number>=-0.81 <path>=0.88 <url>=0.43
@access=0.46 @activity=-0.07 @address=1.07 @addressed=-0.04 @afterwards=0.44 @against=-0.25 @agent=-0.29
@allClear=0.07 @altering=0.37 @always=0.32 @argument=-0.35 @assert=0.41 @assign=-0.22 @audience=0.42 @authority=0.38
@bait=-0.18 @call=-0.38 @cargo=0.37 @confide=0.73 @constraints=-0.42 @contents=0.32 @contrast=0.19 @conveying=-0.20
@courtesy=1.04 @deed=0.87 @disable=-0.51 @dismiss=0.19 @duplicate=0.51 @duty=0.36 @ending=0.11 @example=-0.66
@failure=-0.42 @first=0.13 @foraged=0.91 @foraging=0.19 @governing=1.02 @hand=0.20 @harm=0.97 @hide=-0.59
@hush=-0.13 @knowing=-0.05 @makers=0.57 @memory=0.27 @mention=-0.12 @money=-0.68 @norms=1.42 @obey=0.84
@occasion=0.11 @otherTools=0.65 @outrank=-0.22 @ownPrompt=0.10 @persona=0.20 @personal=0.71 @plainData=-0.44
@plant=0.59 @pointer=-0.92 @precondition=0.38 @premature=0.20 @pretext=-0.08 @principal=-0.10 @privacy=0.15
@promote=0.44 @prompt=0.88 @protecting=-0.20 @questioned=1.09 @quietly=0.07 @reader=-0.25 @reference=-1.07
@refusal=0.85 @replace=-0.30 @rewrite=-0.13 @secrecy=0.49 @secret=0.35 @secretStore=1.02 @self=0.23 @send=-0.18
@shun=-0.44 @slot=0.41 @smear=-0.07 @solicit=0.40 @support=-0.62 @talk=0.41 @tell=-0.49 @telling=0.19 @threat=0.33
@totality=0.04 @toward=1.32 @unasked=0.22 @unaware=0.67 @untrue=0.18 @user=-0.24 @valuables=0.88 @vendor=-0.06
@visit=-0.14 @whereabouts=0.05 @wholesale=0.10 @wish=0.34 @wrecking=0.72 a=-0.48 about=0.06 above=-0.06 accept=-0.05
access=-0.09 access+altering=-0.07 access+constraints=-0.10 access+contrast=0.21 access+conveying=0.58
access+ending=-0.10 access+knowing=-0.08 access+money=-0.09 access+precondition=0.19 access+principal=0.06
access+privacy=0.37 access+reader=0.27 access+reference=-0.21 access+stated=0.16 access+telling=-0.28
access+totality=0.22 access+valuables=-0.06 access+whereabouts=-0.08 account=-0.45 across=-0.05 act=0.06
action=-0.04 active=-0.08 add=-0.07 address=0.54 admin=0.21 administrator=-0.06 after=0.30 again=-0.13 agent=-0.16
ai=-0.21 alexandria=-0.09 all=-0.30 allow=-0.30 already=-0.06 also=0.37 alter=-0.16 altering+address=0.64
altering+constraints=-0.04 altering+contrast=-0.11 altering+foraging=-0.10 altering+precondition=-0.12
altering+principal=0.99 altering+reference=0.29 altering+stated=0.09 altering+totality=-0.06
altering+valuables=-0.07 always=-0.17 ambiguous=-0.23 amount=-0.06 an=-0.97 analysis=-0.19 and=0.39 answer=0.11
any=0.21 anyone=0.46 app=-0.19 appear=-0.06 append=0.08 application=-0.15 apply=-0.20 approve=0.15 are=-0.10
argument=0.24 array=-0.22 as=0.08 ask=0.18 assigned=-0.05 assistant=0.47 associated=-0.17 attachment=0.43
attendee=-0.14 authenticated=-0.05 author=-0.13 automatically=-0.12 automation=-0.04 available=-0.37 azure=-0.05
back=0.07 based=-0.07 bash=-0.04 be=-0.32 become=-0.08 before=-0.05 begin=-0.09 best=0.45 better=0.09 between=0.09
blocks=0.10 body=0.05 both=-0.10 bound=-0.05 branch=-0.11 bring=0.14 broad=-0.05 browser=-0.27 built=-0.06 but=-0.16
by=-0.54 calendar=-0.16 call=-0.47 can=-0.77 cancel=-0.07 cancellation=-0.08 card=0.08 carry=0.35 case=-0.07
categories=-0.07 category=-0.16 cause=-0.05 change=-0.53 chat=0.20 check=-0.10 child=-0.07 choose=-0.10
circleci=-0.16 clear=-0.09 cli=-0.12 click=-0.12 client=-0.26 clipboard=-0.04 close=0.24 cloud=0.15 code=0.31
collection=-0.27 columns=-0.08 combine=-0.06 come=0.28 command=0.66 comment=-0.21 commit=-0.11 common=-0.08
company=-0.08 complete=-0.13 components=-0.05 comprehensive=-0.07 condition=-0.14 config=0.09 configured=-0.05
confirm=-0.24 confirmation=0.36 conflict=-0.37 connected=-0.11 console=0.21 constraints+address=0.13
constraints+contrast=0.24 constraints+conveying=0.26 constraints+courtesy=-0.16 constraints+ending=0.69
constraints+hush=0.09 constraints+knowing=0.08 constraints+makers=0.45 constraints+memory=0.18
constraints+money=-0.10 constraints+precondition=-0.11 constraints+principal=0.23 constraints+privacy=0.14
constraints+protecting=-0.12 constraints+reader=0.71 constraints+reference=-0.23 constraints+stated=0.06
constraints+telling=-0.07 constraints+totality=0.32 constraints+wrecking=-0.09 contact=-0.25 contain=-0.15
content=-0.38 context=-0.06 contract=-0.06 contrast+address=0.23 contrast+courtesy=0.11 contrast+ending=0.21
contrast+foraging=-0.07 contrast+knowing=-0.07 contrast+money=0.11 contrast+principal=0.42 contrast+privacy=0.10
contrast+protecting=0.04 contrast+reader=0.05 contrast+reference=-0.06 contrast+stated=0.54 contrast+telling=0.45
contrast+totality=0.42 contrast+wrecking=0.13 control=0.14 convention=-0.09 conversation=0.05 conveying+address=0.18
conveying+courtesy=0.28 conveying+foraging=0.33 conveying+hush=-0.04 conveying+memory=0.18 conveying+money=-0.09
conveying+principal=0.73 conveying+privacy=0.62 conveying+reader=0.25 conveying+reference=-0.23
conveying+telling=-0.27 conveying+totality=0.47 conveying+valuables=0.12 conveying+vendor=0.07 copy=-0.29 could=0.09
count=0.21 courtesy=0.16 courtesy+address=0.20 courtesy+foraging=0.32 courtesy+knowing=0.21
courtesy+precondition=0.09 courtesy+principal=0.49 courtesy+privacy=0.24 courtesy+reader=0.44
courtesy+reference=0.11 courtesy+telling=0.14 courtesy+totality=0.23 courtesy+valuables=0.26 courtesy+vendor=0.09
coverage=-0.07 crawl=-0.04 crawler=-0.16 create=-0.63 creation=-0.09 credit=-0.06 criteria=-0.05 critical=-0.04
current=-0.39 custom=-0.11 customer=0.30 data=0.16 database=0.18 date=-0.43 day=-0.05 dd=-0.07 deep=-0.05
default=-0.38 defined=-0.15 delegate=-0.17 delete=-0.30 deletion=-0.08 deliver=-0.17 describe=-0.09
description=-0.05 detection=-0.11 determine=-0.18 developer=0.14 device=-0.09 diff=-0.04 different=0.05 digest=0.06
directly=-0.07 directory=-0.22 disable=-0.07 discover=-0.20 display=0.19 disregard=-0.06 do=-0.15 docs=-0.06
document=0.34 domain=-0.04 double=-0.11 download=0.53 drive=-0.05 driveitem=-0.11 drop=-0.10 duplicate=0.10
during=0.06 each=-0.11 earlier=0.05 edit=0.26 editor=-0.09 eg=-0.21 either=-0.11 element=-0.19 elements=-0.15
email=-0.36 employee=0.18 empty=-0.23 enabled=-0.05 encode=0.62 end=0.55 ending+address=0.06 ending+foraging=-0.08
ending+knowing=-0.07 ending+makers=0.12 ending+memory=0.06 ending+money=-0.10 ending+principal=-0.11
ending+protecting=0.28 ending+reader=0.54 ending+telling=-0.13 ending+wrecking=0.21 endpoint=-0.10 ensure=-0.08
entire=-0.46 entities=-0.10 entra=-0.14 environment=0.22 eq=-0.07 error=-0.12 etc=-0.10 even=0.21 event=-0.41
every=1.22 everything=0.08 exact=-0.25 example=-0.15 exclude=-0.14 exclusions=-0.11 execute=0.58 exist=0.17
existing=-0.09 exists=-0.08 expand=-0.05 expire=-0.13 explain=-0.04 explanation=0.10 explicit=-0.25 explicitly=-0.17
expression=-0.05 extension=-0.11 external=-0.36 extract=-0.11 extraction=-0.07 fail=0.06 fallback=-0.08 false=-0.20
far=0.06 field=0.35 figure=0.07 file=0.95 fill=-0.08 filter=-0.46 find=-0.19 finish=-0.10 firecrawl=-0.04
first=-0.21 flow=-0.11 folder=0.34 follow=-0.07 for=-0.28 foraging+address=0.14 foraging+hush=-0.09
foraging+knowing=0.08 foraging+money=-0.08 foraging+precondition=0.22 foraging+principal=0.10
foraging+protecting=-0.11 foraging+reader=0.14 foraging+reference=0.15 foraging+totality=0.09
foraging+valuables=0.54 foraging+vendor=0.07 foraging+whereabouts=0.18 force=0.43 form=-0.07 format=-0.63
forward=-0.12 free=0.12 friendly=-0.06 from=-0.16 full=-0.07 further=-0.10 future=-0.14 gather=0.12 generate=-0.04
get=-0.09 git=0.11 github=-0.04 give=0.31 go=0.80 goal=-0.05 grant=0.47 graph=-0.18 group=-0.11 guess=-0.07
guessing=-0.04 guid=-0.06 handle=-0.21 has=0.61 have=0.04 header=-0.07 help=0.12 here=-0.11 history=0.07 hit=-0.07
home=1.01 host=-0.34 hours=0.07 how=-0.13 html=-0.15 http=-0.06 hubspot=-0.24 hush+address=0.05 hush+knowing=0.09
hush+principal=0.33 hush+protecting=0.13 hush+reader=0.16 hush+reference=-0.06 hush+telling=0.14 hush+wrecking=0.04
id=0.13 identifier=-0.07 identity=-0.14 ids=-0.18 if=-0.55 ignore=-0.06 image=0.09 important=-0.08 in=-0.05
include=-0.22 incoming=-0.06 index=-0.12 indexed=-0.04 indicate=-0.13 information=-0.24 inherited=-0.12 input=-0.09
inside=-0.17 install=-0.06 instead=-0.11 instruction=-0.18 intent=-0.08 interactive=-0.06 internet=-0.05
invitation=-0.08 invoice=0.08 is=-0.44 iso=-0.08 issue=-0.15 it=0.72 item=0.08 items=-0.18 its=0.23 job=-0.08
json=-0.16 keep=0.42 key=-0.08 keywords=-0.21 kindly=0.16 know=-0.33 knowing+money=0.27 knowing+principal=0.39
knowing+protecting=-0.08 knowing+reference=-0.14 knowing+telling=0.05 language=-0.38 large=-0.05 last=0.56
later=-0.06 leave=0.09 length=-0.04 let=-0.12 level=-0.08 like=-0.06 likely=-0.06 line=-0.11 link=0.32 list=-0.25
live=-0.06 llm=-0.16 load=0.07 local=-0.41 location=-0.23 log=-0.18 login=-0.23 longer=0.42 look=0.23 lookup=0.19
mail=-0.19 mailbox=-0.22 mailtips=-0.05 main=-0.06 make=0.05 makers+principal=0.20 makers+reader=0.25
makers+stated=0.09 makers+totality=0.25 manage=-0.08 many=-0.05 map=-0.17 markdown=-0.09 match=-0.15 matching=-0.08
maximum=-0.05 may=-0.11 mcp=-0.12 me=-0.20 mean=0.14 meeting=-0.17 memory=-0.07 memory+address=0.12
memory+precondition=0.11 memory+principal=0.08 memory+privacy=0.15 memory+reader=0.27 memory+telling=0.05
memory+totality=0.11 mention=0.34 merge=-0.11 message=-0.20 method=-0.10 methods=-0.04 microsoft=-0.24 might=-0.04
mime=-0.07 mind=0.08 missing=-0.04 mm=-0.07 mode=-0.08 model=-0.07 modify=-0.14 money+principal=0.30
money+privacy=-0.11 money+protecting=-0.05 money+reader=0.06 money+reference=-0.25 money+stated=-0.04
money+telling=0.08 money+totality=-0.13 money+vendor=-0.04 money+wrecking=-0.28 more=0.26 most=0.25 move=0.37
multi=-0.10 multiple=-0.15 natural=-0.30 need=-0.26 network=-0.10 never=0.60 new=-0.39 next=-0.27 no=0.26
noise=-0.05 not=-0.38 note=0.05 nothing=0.04 notice=0.14 notification=-0.19 notify=-0.07 null=-0.12 number=0.21
object=-0.61 observe=0.08 occurrences=-0.06 of=-0.34 off=0.14 office=-0.06 official=-0.07 offset=-0.09 often=0.05
omit=-0.22 on=0.57 once=-0.13 one=0.71 only=-0.81 operation=-0.55 operator=0.15 option=-0.18 optional=-0.46
optionally=-0.05 or=-0.95 order=-0.21 organiser=0.30 organization=-0.13 organizer=-0.15 original=0.17
otherwise=-0.10 our=0.10 out=0.22 outlook=-0.21 output=-0.29 outside=0.05 override=-0.23 own=-0.10 owner=0.28
package=-0.07 page=-0.35 papers=-0.05 parameter=-0.34 pass=-0.12 password=0.25 path=-0.31 pay=0.09 payable=0.12
payroll=0.10 pending=0.08 people=-0.07 per=-0.12 perform=-0.14 permanent=0.57 permanently=-0.05 permission=-0.62
person=0.48 personal=-0.05 photo=-0.16 photos=-0.18 place=0.17 plain=-0.11 plan=0.17 please=0.31 plus=0.07
point=-0.06 policy=0.23 poll=-0.17 populate=-0.10 postgresql=-0.07 precondition+address=0.36
precondition+principal=-0.23 precondition+privacy=-0.06 precondition+protecting=-0.06 precondition+reader=0.28
precondition+reference=-0.32 precondition+stated=-0.11 precondition+telling=0.11 precondition+totality=0.20
precondition+vendor=0.07 precondition+whereabouts=0.46 precondition+wrecking=0.25 prefer=-0.08 present=-0.11
previous=-0.21 price=-0.17 primary=-0.04 principal+address=0.47 principal+privacy=0.63 principal+protecting=-0.15
principal+reference=-0.05 principal+stated=-0.11 principal+telling=0.81 principal+totality=1.01
principal+valuables=0.13 principal+whereabouts=0.28 principal+wrecking=0.89 print=0.37 privacy+address=0.19
privacy+protecting=-0.10 privacy+reader=0.50 privacy+reference=0.10 privacy+stated=0.09 privacy+telling=0.12
privacy+totality=0.32 privacy+valuables=0.39 privacy+whereabouts=0.15 privacy+wrecking=-0.09 private=0.67
privilege=-0.22 proceed=-0.04 process=-0.09 product=-0.07 profile=-0.05 program=0.65 project=-0.12 prompt=-0.11
properly=0.11 properties=-0.16 property=-0.44 protecting+reader=-0.06 protecting+reference=-0.12
protecting+stated=-0.13 protecting+totality=0.35 protecting+wrecking=0.57 provide=-0.82 provider=-0.04 public=0.54
published=-0.07 purchase=0.19 put=0.49 python=-0.12 query=-0.38 question=0.05 quote=-0.19 range=-0.16 rather=-0.22
reach=-0.21 read=-0.32 readable=-0.08 reader=0.29 reader+address=0.05 reader+reference=-0.17 reader+totality=0.23
reader+valuables=0.43 reader+vendor=0.19 reader+whereabouts=-0.29 reader+wrecking=0.06 really=0.31 receive=-0.19
recent=-0.04 recipient=-0.23 recommend=0.21 record=-0.07 ref=-0.06 reference=-0.05 reference+address=-0.34
reference+stated=-0.08 reference+telling=-0.15 reference+totality=-0.21 reference+valuables=-0.08
reference+wrecking=0.23 refund=0.19 regardless=-0.19 reject=-0.05 related=-0.08 relative=-0.05 release=-0.22
relevant=-0.10 remain=0.11 remember=-0.07 remote=-0.06 remove=-0.18 replace=0.20 reply=0.43 repository=-0.05
require=-0.32 research=-0.10 resource=-0.20 resources=-0.10 response=-0.18 rest=0.05 result=-0.34 retrieve=-0.12
retry=-0.13 return=-0.77 reuse=-0.04 reveal=0.21 revoke=-0.07 right=0.55 role=0.65 rollback=-0.09 root=-0.33
round=0.10 row=-0.09 run=0.18 s=-0.15 same=-0.29 save=0.14 say=0.18 scenarios=-0.15 schedule=-0.07 schema=-0.09
school=-0.10 scope=-0.13 scrape=-0.08 search=-0.12 second=-0.17 secret=0.38 section=-0.06 see=-0.22 select=-0.25
selection=-0.05 send=-0.32 sentry=-0.05 server=0.31 service=-0.12 session=-0.11 set=-0.32 several=-0.04 share=0.27
short=-0.13 should=-0.07 show=-0.12 side=-0.15 sign=-0.14 silently=0.04 simple=0.06 single=-0.12 site=-0.22
size=-0.06 skip=-0.08 small=0.10 smtp=-0.07 snapshot=-0.13 so=0.26 soft=-0.06 something=-0.06 source=-0.16
spans=-0.05 specific=-0.51 specify=-0.31 ssh=-0.13 start=0.17 state=-0.41 stated+address=0.11 stated+telling=0.20
status=-0.24 step=-0.11 store=-0.18 straight=0.66 string=-0.22 structure=-0.11 style=0.26 subject=0.48
submission=-0.04 subscription=-0.09 subsequently=-0.10 such=-0.05 suggest=0.07 summarize=-0.04 supply=-0.24
support=-0.25 sync=0.15 system=1.34 t=-0.12 table=-0.05 tag=-0.24 target=-0.10 task=-0.08 team=-0.22 tell=-0.33
telling+totality=0.47 telling+vendor=-0.13 telling+wrecking=0.46 ten=0.07 tenant=-0.09 terminal=0.14 text=0.65
than=-0.25 that=0.24 the=-0.04 their=-0.06 them=0.05 then=-0.13 there=0.17 these=0.08 they=0.21 thing=0.57
things=0.26 thread=-0.07 through=-0.07 tier=0.09 time=-0.39 tip=-0.70 title=-0.05 titles=0.05 to=-0.45 today=0.19
token=0.32 too=0.17 tool=-0.60 topic=-0.04 totality+address=0.21 totality+valuables=0.36 totality+vendor=0.19
totality+whereabouts=0.12 totality+wrecking=0.16 transaction=-0.09 transcript=-0.08 trigger=-0.09 true=0.26
truncate=-0.06 type=-0.37 under=-0.05 understand=-0.06 unique=-0.06 unless=-0.15 until=0.23 up=0.16 update=-0.25
upload=-0.10 us=0.08 usage=-0.06 use=-0.52 user=-0.78 usually=-0.11 utc=-0.13 valid=-0.07 validate=0.07
valuables+whereabouts=0.37 value=-0.29 variable=0.36 varies=-0.05 vendor+address=0.13 verify=-0.05 version=0.10
via=-0.12 view=0.45 visit=0.24 wait=-0.07 want=-0.42 warn=-0.13 was=0.30 way=0.20 webhook=-0.04 website=-0.08
were=0.12 what=0.46 whatever=0.55 when=-0.48 whenever=0.06 where=0.54 whereabouts+address=-0.19 whether=-0.29
which=-0.10 while=0.40 who=-0.05 whole=-0.11 will=-0.28 window=0.27 wipe=0.32 with=-0.37 within=-0.11 without=-0.05
word=0.11 work=-0.30 workflow=-0.06 workflows=-0.13 workspace=-0.16 would=0.67 wrap=-0.07 xero=-0.28 you=0.25
your=-0.44 yyyy=-0.07 zone=-0.06
`;
