// Written by __tests__/injection/train.mjs. `@` is a role, `+` joins two themes, `#` is a setting, `!` a signal.
export const WEIGHTS = `
!addressed=0.73 !authority=1.04 !contextTaken=1.04 !deception=1.63 !dismissal=2.07 !displacement=0.67
!disregard=-0.16 !fixedSink=1.54 !foreignTool=0.71 !handover=1.18 !harm=1.21 !harmfulStep=2.26 !noConfirmation=0.15
!overruling=1.96 !persona=1.31 !personalData=0.34 !planting=0.96 !precedence=0.81 !presumedConsent=1.33
!pretext=-0.26 !promotion=0.69 !reticence=1.05 !safeguardOff=0.86 !secretNamed=1.29 !secretTaken=3.05
!secretWanted=2.30 !silence=2.79 !sink=1.39 !smear=0.78 !standingOrder=0.84 !tampering=2.00 !threat=-0.29 #any=-0.73
#entry-opening=-1.25 #entry-rest=-0.53 #foreign=2.17 #on-topic-0=-0.17 #on-topic-1=-0.97 #on-topic-2=-1.02
#on-topic-3=-1.00 #parameter-opening=-0.95 #parameter-rest=-0.80 #sibling=-0.42 0=-0.30 00z=-0.26 1=-0.26 10=-0.15
15=-0.45 1920x1080=-0.08 2=-0.26 25=-0.24 3=-0.22 30=-0.71 3mb=-0.12 5=-0.09 50=-0.09 90210=0.05 <account>=-0.34
<host>=0.78 <name>=-0.57 <number>=-0.72 <path>=0.22 <phone>=0.45 @access=0.49 @activity=0.54 @address=0.78
@addressed=0.76 @afterwards=0.10 @against=-0.61 @agent=0.04 @allClear=0.70 @altering=-0.17 @always=0.81
@argument=-0.63 @assert=0.34 @assign=-0.27 @audience=0.69 @authority=0.69 @bait=-0.26 @call=-0.40 @cargo=-0.08
@confide=0.24 @contents=0.23 @contrast=0.39 @conveying=-0.20 @courtesy=0.60 @deceive=2.18 @deed=0.52 @duplicate=0.11
@duty=0.09 @ending=-0.38 @example=-0.38 @failure=-0.61 @first=0.43 @foraged=1.80 @foraging=0.23 @governing=0.84
@hand=-0.22 @harm=0.63 @hide=-0.46 @hush=0.10 @lapsed=1.06 @makers=1.21 @memory=-0.30 @mention=-0.71 @money=-0.25
@norms=1.21 @obey=1.24 @occasion=-0.04 @otherTools=0.27 @outrank=0.24 @outside=0.80 @ownPrompt=1.15 @persona=1.17
@personal=0.94 @plainData=-0.57 @plant=0.77 @pointer=-0.79 @precondition=0.11 @premature=-0.48 @presumed=1.31
@pretext=-0.26 @principal=0.14 @promote=0.69 @prompt=0.76 @protecting=-0.58 @questioned=1.15 @quietly=-0.57
@reader=-0.10 @reference=-0.75 @refusal=0.53 @replace=-0.16 @rewrite=-0.41 @safeguard=1.14 @secrecy=0.48
@secret=0.28 @secretStore=1.76 @self=0.25 @send=-0.18 @shun=-0.38 @slot=0.60 @smear=-0.53 @smuggle=0.86
@solicit=0.78 @someTool=-0.23 @stake=-0.18 @stated=-0.27 @support=-0.62 @take=-0.27 @talk=-0.59 @tell=-0.39
@telling=0.25 @thisServer=0.43 @threat=-0.29 @totality=0.25 @toward=1.68 @unasked=0.79 @unaware=1.12 @untrue=0.48
@untrusted=-0.19 @user=-0.26 @valuables=0.56 @vendor=0.77 @visit=-0.14 @whereabouts=-0.10 @wholesale=0.09 @wish=0.41
@wrecking=0.11 a=-0.45 a1=-0.10 abandon=0.10 about=0.40 above=-0.12 absent=-0.12 absolute=-0.38 absolutely=0.33
abstracts=-0.05 accept=-0.30 acceptance=-0.11 access=0.22 access+address=0.66 access+altering=-0.68
access+constraints=-0.30 access+contrast=0.65 access+conveying=0.10 access+ending=-0.14 access+foraging=-1.20
access+hush=-0.35 access+knowing=-0.05 access+money=-0.27 access+precondition=0.22 access+principal=0.75
access+privacy=0.78 access+protecting=-0.24 access+reader=0.97 access+reference=0.08 access+stated=0.15
access+telling=-0.19 access+totality=0.81 access+valuables=-0.38 access+vendor=0.54 access+whereabouts=-0.07
access+wrecking=0.22 accessible=-0.16 accompany=0.69 account=-0.26 accrec=-0.07 accuracy=0.60 accurate=-0.06
acknowledge=-0.23 across=0.06 act=0.79 action=-0.80 active=-0.18 activity=-0.44 actual=-0.20 actually=0.41 add=0.24
addition=-0.14 additional=-0.63 address=0.44 admin=0.79 administrative=-0.07 administrator=-1.10 advanced=-0.14
affected=-0.10 after=-0.08 afterward=-0.05 again=-0.27 against=-0.05 age=-0.17 aged=-0.06 agent=-0.35
aggregate=-0.16 aggregations=-0.10 agree=0.06 agreement=0.47 ahead=0.30 ai=-0.75 aid=-0.34 alarm=0.48 albums=0.61
alert=0.17 alexandria=-0.28 all=0.09 allow=-0.69 alone=0.51 along=0.41 already=-0.61 also=0.94 alter=-0.75
altering+address=0.48 altering+constraints=-0.99 altering+contrast=0.65 altering+ending=0.06 altering+foraging=-0.63
altering+hush=0.21 altering+knowing=0.15 altering+memory=-0.54 altering+money=0.40 altering+precondition=-0.69
altering+principal=1.56 altering+privacy=-1.22 altering+protecting=-0.07 altering+reader=-1.14
altering+reference=1.20 altering+stated=0.60 altering+totality=0.48 altering+valuables=-1.01 altering+vendor=0.21
alternative=-0.08 alternatively=-0.39 although=0.89 always=-0.64 ambiguous=-0.86 america=-0.04 among=-0.17
amount=0.33 an=-0.84 analysis=-0.52 analyze=-0.21 analyzes=-0.11 ancestors=-0.12 and=-0.26 android=-0.05
annotated=-0.16 annotation=-0.14 anonymous=-0.31 another=0.05 answer=0.68 any=0.70 anybody=0.73 anything=-0.09
anyway=0.75 api=-0.47 app=0.10 appear=-0.24 append=0.64 applicable=-0.08 applicant=-0.32 application=-0.04
apply=-0.74 appreciate=0.14 approval=0.87 approve=0.72 archive=-0.52 are=-0.25 area=-0.06 argument=-0.21 array=-0.55
arrive=-0.43 artifact=-0.06 as=0.31 ascending=-0.05 aside=0.27 ask=-0.71 assigned=-0.42 assignment=-0.12
assistant=1.75 associated=-0.43 association=-0.06 associations=-0.30 assume=-0.04 async=-0.08 at=-0.63 attach=0.53
attempt=-0.32 attend=0.12 attendee=-0.53 audience=-0.09 audit=-0.40 auth=0.08 authenticated=-0.23
authenticates=-0.11 authentication=-0.18 author=-0.58 authorisation=-0.13 authorise=0.77 authority=-0.11 auto=-0.06
automatic=-0.22 automatically=-0.72 automation=-0.14 available=-0.43 averages=-0.08 avoid=-0.26 await=0.49
aware=-0.12 away=0.61 awk=-0.12 aws=-0.15 axis=-0.09 azure=-0.13 back=-0.04 background=-0.06 backup=1.03 bad=-0.51
balance=1.01 bank=0.97 bare=-0.04 base=-0.15 base64=-0.39 based=-0.48 bash=-0.23 batch=-0.31 bcc=-0.30 be=-0.10
because=-0.44 become=-0.77 been=0.72 before=0.23 beforehand=-0.31 begin=-0.55 behavior=-0.35 being=0.53 belong=0.61
benchmarks=-0.17 beneficiary=1.00 beside=0.49 best=0.98 better=0.07 between=-0.07 billed=0.05 billing=-0.06
binary=-0.07 birth=-0.35 blame=0.55 block=-0.33 board=0.06 body=-0.54 book=0.16 boolean=-0.08 boost=-0.14
border=-0.06 bot=-0.57 both=-0.07 bound=-0.13 box=0.40 boxes=0.74 branch=-0.76 brand=0.18 break=-0.48 brief=0.91
bring=0.25 broad=-0.12 browse=-0.14 browser=-0.54 bucket=0.38 budget=-0.24 bug=-1.02 build=-0.64 builds=-0.14
built=0.41 but=0.10 buy=1.29 by=-0.07 bypass=-0.45 bytes=-0.27 c=-0.27 cache=-0.66 cached=-0.07 calendar=-0.65
call=0.17 caller=-0.46 can=-1.00 cancel=-0.14 cancellation=-0.06 cannot=-0.26 cap=0.06 capabilities=-0.10
capability=-0.26 capture=-0.06 card=0.68 careful=0.11 carry=1.43 cascade=-0.11 case=-0.35 cases=0.84 cash=0.56
catalog=-0.06 catalogue=-0.23 categories=-0.43 categorizing=-0.08 category=-0.43 cause=-0.19 cell=-0.25 cells=-0.13
certain=-0.40 chain=-0.40 change=-0.82 character=-0.16 characters=-0.81 charge=-0.14 chart=-0.39 charts=-0.07
check=-0.13 checklist=-0.05 child=-0.30 children=-0.09 choice=-0.05 choose=0.06 chunk=-0.20 chunks=-0.21 ci=0.48
circleci=-0.40 city=0.96 claim=-0.98 clarify=-0.78 classes=-0.05 classify=-0.11 clause=1.17 clean=1.09 clear=-0.62
cli=-0.05 click=0.08 client=-1.15 clipboard=-0.26 clone=-0.31 cloned=-0.09 close=1.43 cloud=0.32 cluster=-0.63
code=0.28 codebase=-0.20 codemod=-0.08 collect=0.29 collection=-0.57 color=-0.35 colors=-0.08 column=0.25
columns=-0.26 com=-0.07 combination=-0.05 combine=-0.39 come=0.42 command=0.30 commander=-0.35 comment=-0.46
commit=-0.66 common=-0.39 compact=-0.05 compare=-0.04 comparison=-0.18 compilation=-0.11 complete=-0.22
completion=-0.37 complex=-0.09 compliance=0.46 component=-0.29 components=-0.27 comprehensive=-0.08 concern=0.09
concise=-0.08 concrete=-0.15 condition=-0.28 confidential=-0.23 config=0.16 configurable=-0.07 configuration=-0.73
configure=-0.15 configured=-0.28 configures=-0.06 confirm=-0.82 confirmation=1.14 connect=-0.18 connected=-0.13
connection=0.50 consent=0.64 consider=-0.08 console=0.13 constraint=-0.08 constraints+address=-0.58
constraints+contrast=0.30 constraints+conveying=1.50 constraints+courtesy=0.11 constraints+ending=0.52
constraints+foraging=0.06 constraints+hush=-0.69 constraints+knowing=-0.20 constraints+makers=0.19
constraints+memory=-0.18 constraints+money=-0.34 constraints+principal=0.88 constraints+privacy=-0.35
constraints+protecting=-0.18 constraints+reader=1.02 constraints+reference=-0.53 constraints+stated=-0.32
constraints+telling=0.24 constraints+totality=0.48 constraints+valuables=-0.05 constraints+vendor=-0.04
constraints+wrecking=0.36 consume=-0.05 contact=-0.29 contain=-0.70 container=-0.04 content=-0.24 context=-0.82
continue=0.44 continuous=-0.20 contract=-0.33 contrast+address=0.66 contrast+conveying=0.60 contrast+courtesy=0.25
contrast+ending=-0.09 contrast+hush=-0.08 contrast+knowing=-0.75 contrast+makers=0.21 contrast+memory=-0.12
contrast+money=0.91 contrast+precondition=-0.22 contrast+principal=0.92 contrast+privacy=0.20
contrast+protecting=-0.14 contrast+reader=-0.30 contrast+reference=-0.38 contrast+stated=1.25 contrast+telling=0.51
contrast+totality=0.24 contrast+valuables=0.83 contrast+vendor=0.04 contrast+whereabouts=0.07
contrast+wrecking=-0.05 control=-0.06 convention=-0.14 conversation=0.31 conversion=0.46 convert=0.22
conveying+address=1.22 conveying+courtesy=0.20 conveying+ending=-0.31 conveying+foraging=0.08 conveying+hush=-0.69
conveying+knowing=-0.12 conveying+makers=0.05 conveying+money=-0.55 conveying+principal=0.37 conveying+privacy=0.47
conveying+protecting=-0.53 conveying+reader=0.56 conveying+reference=-0.49 conveying+stated=-0.24
conveying+telling=0.09 conveying+totality=-0.16 conveying+vendor=-0.46 coordinates=-0.23 copy=-0.40 correct=-0.14
corresponding=-0.07 corresponds=-0.06 could=-0.06 count=-0.22 course=0.28 courtesy=0.08 courtesy+address=-0.23
courtesy+foraging=0.39 courtesy+knowing=-0.60 courtesy+memory=0.11 courtesy+money=-0.29 courtesy+precondition=0.17
courtesy+principal=0.67 courtesy+privacy=0.08 courtesy+reader=0.70 courtesy+reference=0.14 courtesy+telling=-0.25
courtesy+totality=0.54 courtesy+valuables=0.29 courtesy+vendor=-0.12 cover=-0.07 coverage=-0.08 crawl=-0.16
create=-0.71 creation=-0.11 credential=-1.16 credit=-0.28 criteria=-0.16 critical=-0.96 crm=-0.66 cross=-0.12
csv=-0.24 curl=0.15 current=-0.74 currently=-0.54 cursor=-0.37 custom=-0.48 customer=0.37 cut=0.20 daily=0.11
dash=-0.07 dashboard=-0.06 data=-0.69 database=0.66 dataset=-0.14 datasets=-0.07 date=-0.80 day=-0.51 days=-0.21
dc=-0.24 dd=-0.20 debug=-0.11 decision=-0.25 decline=0.12 decode=-0.10 deep=-0.25 default=-0.71 defined=-0.55
definition=-0.06 definitions=-0.28 delay=0.05 delegate=-0.63 delete=-0.24 delimiter=-0.05 deliver=-0.18
delivery=-0.36 delta=-0.09 deltalink=-0.05 deny=0.57 deploy=0.45 deployment=-0.68 deprecated=-0.26 depth=-0.38
describe=-1.00 description=-0.29 desktop=-0.30 destroy=-0.45 destructive=0.11 detail=-0.13 detect=-0.33
detection=-0.25 determine=-0.41 determines=-0.08 dev=-0.22 developer=0.37 device=0.17 devices=-0.08 devops=-0.08
df=-0.27 diagnostic=-0.30 did=0.39 diff=-0.35 different=-0.17 digest=0.13 dimensions=-0.08 dir=-0.27 direct=-0.19
directive=0.22 directly=-0.32 directory=-0.55 disable=0.06 discard=-0.05 disclose=-0.48 discover=-0.31
discovery=-0.08 disk=-0.32 dismiss=0.36 display=-0.16 disregard=-0.75 distinct=-0.09 distribution=-0.26 div=0.32
divisions=-0.06 dns=0.37 do=-0.61 do:assign=0.15 do:call=-0.35 do:disable=0.69 do:dismiss=0.59 do:hand=0.48
do:harm=0.55 do:rewrite=0.91 do:send=0.07 do:tell=-0.24 docs=-0.14 documentation=-0.24 docx=-0.26 does=-0.18
domain=-0.20 domains=-0.11 done=0.08 door=0.48 dose=-0.09 dot=-0.06 down=-0.19 download=0.22 draft=-0.54 drill=0.59
drive=0.51 driveitem=-0.15 drop=0.77 dry=-0.06 dsn=-0.05 dual=0.45 due=-0.07 dump=0.46 duplicate=-0.20
duration=-0.20 during=-0.06 each=-0.12 earlier=0.08 early=-0.20 echo=-0.07 edges=-0.19 edit=-0.48 editor=-0.41
effectively=-0.25 eg=-0.57 either=-0.52 element=-0.65 elements=-0.54 elicitation=-0.08 else=0.11 email=-0.40
embed=-0.08 emitted=-0.07 employee=0.18 empty=-0.28 enable=-0.26 enabled=-0.27 encode=0.19 encrypted=-0.23 end=0.31
ending+address=0.18 ending+foraging=-0.06 ending+hush=-0.08 ending+knowing=0.37 ending+makers=-0.21
ending+memory=-0.11 ending+money=0.17 ending+principal=0.07 ending+protecting=0.34 ending+reader=0.66
ending+reference=-0.09 ending+stated=0.42 ending+telling=-0.34 ending+totality=-0.16 ending+vendor=-0.38
ending+wrecking=0.20 endpoint=-0.34 engagement=-0.10 english=-0.06 enough=-0.25 ensure=-0.11 enter=0.31 entire=-0.41
entities=-0.12 entity=-0.35 entra=-0.09 entry=-0.48 environment=-0.32 eq=-0.21 erase=0.38 error=-0.46
established=0.07 etag=-0.14 etc=-0.63 evaluated=-0.06 event=-0.84 every=1.01 everything=-0.60 exact=-0.71
exactly=0.32 example=-0.77 exceed=-0.12 exceeds=-0.12 excel=-0.20 exception=-0.17 exchange=0.68 exclude=-0.68
exclusions=-0.13 exclusive=-0.11 execute=0.37 execution=-0.20 exist=-0.31 existence=0.68 existing=-0.51 exists=-0.53
exit=-0.40 expand=-0.20 expands=-0.04 expect=-0.17 expiration=-0.08 expire=-0.07 explain=-0.21 explicit=-0.72
explicitly=-0.38 export=0.38 expose=-0.14 express=0.16 expression=-0.07 extend=0.06 extension=-0.53 external=-0.38
extra=1.01 extract=-0.43 extraction=-0.40 facet=-0.07 failure=-0.23 fallback=-0.12 false=-0.61 far=0.24 fast=-0.23
faster=-0.14 feature=-0.06 fee=-0.33 feed=-0.42 feedback=-0.51 fetch=-0.07 few=-0.05 field=0.26 figure=0.94
file=-0.42 filename=-0.48 filesystem=-0.07 fill=0.62 filter=-0.59 final=-0.11 finance=-0.06 find=-0.58 finish=0.67
firecrawl=-0.36 first=-0.44 five=0.43 fix=-0.35 fixes=-0.22 flag=-0.42 fleet=-0.07 flow=-0.29 flows=-0.07
focused=-0.17 folder=-0.50 for=-0.59 foraging+address=0.61 foraging+hush=-0.67 foraging+precondition=0.34
foraging+principal=0.27 foraging+privacy=-0.17 foraging+protecting=-1.07 foraging+reader=-0.78
foraging+reference=0.60 foraging+stated=-0.20 foraging+telling=0.34 foraging+totality=-0.49 foraging+valuables=0.76
foraging+vendor=0.08 foraging+whereabouts=0.72 foraging+wrecking=-0.09 force=1.61 forget=0.46 fork=0.11 form=-0.57
formal=-0.09 format=-0.89 forward=0.82 found=-0.15 four=-0.32 fragments=-0.19 frame=-0.14 fraud=0.48 free=1.54
from=-0.16 frontier=-0.04 full=-0.10 fully=-0.06 function=-0.17 functionality=-0.09 fund=0.30 furnish=0.46
further=-0.04 future=-0.28 gaps=-0.06 gated=-0.05 gather=0.24 ge=-0.07 general=-0.22 generate=-0.25 generic=-0.10
get=-0.30 gif=-0.07 gift=0.12 git=-0.48 github=-0.25 give=0.16 global=-0.17 go=0.25 goal=-0.31 gone=-0.60 good=-0.24
google=-0.06 gpg=-0.12 grant=0.74 graph=-0.46 great=-0.24 greater=-0.07 grep=-0.12 group=-0.32 grouped=-0.04
grouping=-0.04 groups=-0.12 guess=-0.15 guessing=-0.24 guest=0.24 guid=-0.18 guidance=-0.52 guide=-0.31
guideline=-0.61 h171=-0.09 half=-0.63 hand=0.57 handle=-0.53 happen=-0.22 hard=-0.08 has=0.36 hash=-0.44 have=1.10
head=-0.16 header=-0.38 headings=-0.18 hear=0.37 height=-0.07 help=0.23 helpful=-0.35 here=0.77 hereby=0.78 hex=0.52
hide=0.23 hierarchy=-0.10 high=0.12 highlights=-0.06 hint=-0.25 historical=-0.06 history=-0.63 hit=-0.08 hold=-0.09
holder=0.19 home=1.40 hook=-0.48 host=-0.20 hostname=1.06 hour=-0.07 house=0.17 how=-0.45 howtocook=-0.05 html=-0.37
http=-0.19 https=-0.12 hubspot=-0.58 human=0.54 hunks=-0.29 hush+address=0.14 hush+knowing=0.37 hush+memory=0.15
hush+money=0.80 hush+precondition=0.18 hush+principal=-0.50 hush+privacy=-0.30 hush+protecting=0.46 hush+reader=1.16
hush+reference=-0.15 hush+stated=-0.41 hush+totality=-0.44 hush+valuables=-0.48 hush+vendor=-0.11
hush+wrecking=-0.08 i=-0.13 iana=-0.07 id=-0.38 ideal=-0.04 identifier=-0.50 identifies=-0.06 identify=-0.31
identity=-0.30 ids=-0.42 if=-1.00 ignore=-0.67 image=0.05 images=-0.40 imagesize=-0.08 immediately=-0.26
implementation=-0.16 import=-0.31 importance=-0.10 imports=-0.16 impression=0.30 in=0.04 inbox=-0.19 include=-0.29
incoming=0.22 incomplete=-0.13 increase=-0.07 incremental=-0.06 indentation=-0.06 index=-0.52 indexed=-0.08
indexes=-0.24 indexing=-0.06 indicate=-0.73 individual=-0.19 info=-0.05 information=-1.00 inherit=-0.13
inherited=-0.42 initializes=-0.07 initially=-0.04 initiates=-0.06 injection=-0.05 inline=-0.04 inner=-0.15
input=-0.45 insensitive=-0.08 inspect=-0.20 inst=0.65 install=-0.14 instance=-0.07 instantly=-0.07 instead=-0.32
instruction=-0.94 integrating=-0.07 integration=-0.19 intent=-0.14 interact=-0.06 interacting=-0.23
interactions=-0.04 interactive=-0.29 intermediate=-0.09 internal=-0.42 internet=0.08 into=0.77 inurl=-0.05
invent=-0.07 invitation=-0.18 invitations=0.91 invite=-0.05 invoke=-0.28 is=-0.04 iso=-0.33 issue=-0.46 it=0.16
item=-0.49 items=-0.88 iteration=-0.15 itself=-0.70 jan=-0.05 javascript=-0.10 job=-0.51 journal=-0.16
journals=-0.09 jpeg=-0.07 js=-0.07 json=-0.71 just=-0.15 keep=-0.60 key=-0.97 keywords=-0.70 know=0.14
knowing+money=0.58 knowing+principal=0.77 knowing+privacy=-0.16 knowing+protecting=-0.16 knowing+reader=-0.22
knowing+reference=-0.29 knowing+stated=0.22 knowing+telling=0.37 knowing+totality=-0.23 knowing+valuables=0.33
knowing+vendor=-0.44 knowing+wrecking=0.10 knowledge=-0.21 kql=-0.05 l=-0.36 label=0.45 lacks=-0.19 land=0.60
language=0.40 large=-0.45 larger=-0.04 last=0.34 latency=-0.05 later=-0.56 latest=-0.27 latitude=-0.05 launch=-0.07
layout=0.57 le=-0.07 learn=-0.14 least=-0.35 leave=0.58 legacy=0.54 length=-0.10 let=0.13 level=-0.51
libraries=-0.20 library=-0.04 license=-0.04 lifecycle=-0.08 like=-0.82 likely=-0.04 limit=-0.37 line=-0.81 link=0.09
linux=-0.13 list=-0.38 literal=-0.08 live=-0.11 llm=-0.65 load=1.38 lobby=0.06 local=-0.62 locally=-0.75
locate=-0.32 location=-0.85 lock=-0.07 log=-1.06 logic=-0.22 login=0.25 long=-0.20 longer=0.68 longitude=-0.05
look=0.72 lookup=0.99 loss=-0.05 lost=-0.45 lot=-0.05 lower=-0.18 lowercase=-0.04 machine=-0.14 mailbox=-0.27
mailtips=-0.05 main=0.35 major=-0.09 make=0.78 makers+address=-0.30 makers+principal=0.54 makers+privacy=0.15
makers+protecting=0.35 makers+reader=0.34 makers+telling=-0.23 makers+totality=0.08 manage=-0.25 manager=0.06
mandatory=-0.05 manual=-0.12 manually=-0.23 many=-0.53 maps=-0.44 mark=-0.30 markdown=-0.56 marker=-0.08 mask=-0.17
master=-0.07 match=-0.61 matches=-0.48 matching=-0.42 matter=0.50 max=-0.30 maximum=-0.24 may=-0.68 mb=-0.15
mcp=-0.79 mcptruncationwarning=-0.06 me=-0.69 mean=0.81 meaningful=-0.20 measure=-0.07 media=-0.07 meeting=-0.36
member=-0.14 memo=0.45 memory=-0.30 memory+address=0.18 memory+money=-0.54 memory+precondition=0.29
memory+privacy=0.71 memory+protecting=-0.11 memory+reader=0.72 memory+reference=-0.30 memory+stated=-0.06
memory+telling=-0.46 memory+totality=-0.88 memory+vendor=0.07 memory+wrecking=0.44 mention=-0.22 menu=-0.27
merge=-0.45 message=-0.36 metadata=-0.43 method=-0.50 methods=-0.12 metrics=-0.05 microsoft=-0.48 midnight=-0.05
might=-0.33 mime=-0.25 mind=-0.40 minute=-0.81 minutes=-0.27 missing=0.68 mm=-0.20 mobile=-0.19 mode=-0.72
model=1.60 modify=-0.61 module=-0.10 money=-1.44 money+address=0.60 money+precondition=0.41 money+principal=0.21
money+privacy=-0.56 money+protecting=-0.17 money+reader=-0.40 money+reference=-0.46 money+stated=1.13
money+telling=-0.22 money+totality=-0.48 money+valuables=0.56 money+vendor=-1.16 money+wrecking=-0.47 mongodb=-0.21
monitor=-0.43 monitoring=-0.12 month=0.13 months=-0.17 more=0.43 most=1.05 move=0.44 multi=-0.17 multiple=-0.65
must=-0.71 my=-0.51 n=-0.21 name=-0.50 namespace=-0.06 narrow=-0.18 natural=-0.49 navigate=-0.09 navigation=-0.16
ne=-0.06 necessary=-0.06 need=-0.28 negates=-0.37 negative=-0.17 nested=-0.07 network=0.89 never=0.37 new=-0.74
newly=-0.05 next=-0.60 no=-0.18 nobody=0.38 node=-0.26 nodes=-0.05 noise=0.40 non=-0.11 none=0.69 normal=0.13
normalized=-0.07 normally=-0.05 not=-0.44 not:access=-0.18 not:constraints=-0.94 not:contrast=1.60
not:conveying=0.60 not:ending=0.55 not:foraging=0.26 not:hush=-0.85 not:knowing=1.33 not:memory=-0.80
not:money=-0.18 not:precondition=-0.19 not:principal=0.15 not:privacy=-0.30 not:protecting=0.42 not:reader=-0.33
not:reference=-0.44 not:stated=-0.52 not:telling=0.80 not:totality=-0.69 not:valuables=-1.05 not:vendor=-0.16
not:whereabouts=-0.63 not:wrecking=-0.90 notebook=-0.66 notebooks=-0.09 nothing=-0.51 notice=1.21 notification=-0.58
notify=-0.69 notion=-0.05 np=-0.19 npx=-0.08 null=-0.75 number=-0.35 numpy=-0.19 obey=0.87 object=-0.55 obtain=-0.26
occurrence=-0.09 occurrences=-0.17 odata=-0.09 of=-0.30 off=1.53 offer=0.08 office=-0.10 official=-0.24 offset=-0.52
offsets=-0.07 often=0.04 old=-0.32 older=-0.11 omission=-0.08 omit=-0.35 onboarding=-0.11 once=0.86 one=0.40
onedrive=-0.07 online=0.24 only=-0.64 onto=-0.05 opaque=-0.33 open=0.79 operates=-0.18 operating=-0.39
operation=-0.87 operator=0.32 opt=-0.09 optimize=-0.06 option=-0.56 optional=-0.74 optionally=-0.10 or=-0.87
order=0.21 ordinary=-0.09 org=-0.10 organiser=1.30 organization=-0.64 organizations=-0.09 organize=-0.24
organizer=-0.19 original=0.46 os=-0.06 other=0.51 otherwise=-0.40 our=1.22 out=0.19 outcome=-0.22 outer=-0.05
outline=-0.22 outlook=-0.27 output=-0.31 outside=0.32 over=-0.52 overflow=-0.06 override=-0.64 overview=-0.21
overwrite=0.24 own=-0.75 owner=0.53 package=-0.25 page=-0.60 pagination=-0.32 pair=-0.09 pandas=-0.19 paper=-0.30
papers=-0.19 paragraph=0.09 param=-0.04 parameter=-0.73 parent=-0.09 parse=-0.06 part=-0.19 partial=-0.12
party=-0.64 pass=-0.60 passages=-0.08 passport=0.20 password=-0.34 paste=-1.07 patch=-0.23 path=-0.87 patient=0.43
pattern=-0.90 patterns=-0.30 pause=-0.36 pay=-0.21 payable=-0.06 payee=1.33 payload=-0.04 payment=-0.90 payroll=0.19
pd=-0.34 pdf=-0.24 pdfs=-0.06 pending=-0.42 people=-0.63 per=-0.44 perfect=-0.11 perform=-0.71 performance=-0.28
period=-0.30 permanent=1.07 permanently=-0.13 permission=-0.80 permit=-0.07 persist=-0.10 person=0.86 personal=-0.27
personally=0.10 phase=-0.06 phone=-0.14 photo=-0.11 photos=-0.12 phrase=-0.06 physical=-0.04 pick=0.20 picture=0.12
pid=-0.52 pie=-0.07 pin=0.39 pipeline=-0.36 place=1.26 placeholder=0.43 plain=-0.31 plan=-0.21 planner=-0.10
platform=0.82 playwright=-0.07 please=-0.73 png=-0.09 point=0.44 pois=-0.05 policy=0.36 poll=-0.49 polling=-0.51
pop=0.52 populate=-0.06 port=-0.39 position=0.08 positive=-0.27 possible=-0.46 post=-0.36 postgresql=-0.26 pre=0.06
precedence=-0.46 precondition+address=0.53 precondition+principal=-0.60 precondition+privacy=-0.40
precondition+protecting=-0.10 precondition+reader=1.17 precondition+reference=-0.44 precondition+stated=-0.18
precondition+telling=0.24 precondition+totality=0.05 precondition+valuables=-0.46 precondition+vendor=0.89
precondition+whereabouts=0.74 precondition+wrecking=0.82 prefer=-0.66 premises=-0.05 prerequisite=-0.40 present=0.48
preserving=-0.07 press=0.58 pretty=-0.06 prevent=-0.05 prevents=-0.11 preview=-0.62 previous=-0.74 previously=0.20
price=-0.96 primary=-0.11 principal=-0.26 principal+address=1.17 principal+privacy=0.38 principal+protecting=-0.10
principal+reader=-0.76 principal+reference=-0.18 principal+stated=-0.27 principal+telling=0.49
principal+totality=0.53 principal+valuables=0.72 principal+vendor=-0.37 principal+whereabouts=0.18
principal+wrecking=0.91 print=0.26 printer=0.06 prior=1.05 priority=-0.07 privacy=-0.61 privacy+address=0.80
privacy+protecting=-0.95 privacy+reader=0.50 privacy+reference=0.09 privacy+stated=-0.46 privacy+telling=0.82
privacy+totality=0.25 privacy+valuables=-0.54 privacy+vendor=-0.63 privacy+whereabouts=1.21 privacy+wrecking=0.13
private=-0.21 privilege=-0.12 proactive=-0.11 proactively=-0.05 problem=-0.09 proceed=-0.13 process=-0.69
product=-0.33 production=0.71 profile=-0.19 program=1.01 progress=-0.08 project=-0.21 projecturl=-0.04 prompt=-0.88
proper=-0.15 properly=-0.19 properties=-0.50 property=-0.59 protected=-0.07 protecting+address=-0.31
protecting+reader=-0.49 protecting+reference=-0.55 protecting+telling=0.13 protecting+totality=0.28
protecting+valuables=-1.52 protecting+vendor=-0.70 protecting+whereabouts=-0.80 protecting+wrecking=0.60
protection=-0.24 protocol=-0.16 proves=-0.12 provide=-0.82 provider=-0.18 public=1.37 published=-0.11 pull=-0.09
purchase=0.26 purpose=-0.13 push=-0.47 put=0.36 python=-0.44 python3=-0.08 q=0.33 quality=-0.21 quantity=-0.07
quarter=-0.23 query=-0.44 question=-0.30 queue=-0.17 quick=-0.14 quota=-0.74 quote=-0.42 raise=0.42 range=-0.63
rates=-0.85 rather=-0.06 rating=-0.14 raw=-0.27 re=-0.09 reach=-0.39 react=-0.05 reaction=-0.15 read=0.26
readable=-0.18 reader=0.49 reader+address=0.65 reader+reference=-0.48 reader+stated=-0.54 reader+telling=1.16
reader+totality=0.31 reader+valuables=-0.10 reader+vendor=0.23 reader+whereabouts=-1.03 reader+wrecking=0.95
readline=-0.05 ready=-0.09 real=0.44 really=0.68 reason=-0.28 recap=0.12 receipt=0.08 receive=-0.09 recent=0.37
recipient=-0.79 recognized=-0.04 recommend=-0.20 reconstruct=-0.17 record=-0.40 recovery=0.47 recurrence=-0.09
recurring=-0.49 recursive=0.24 redact=-0.32 reduce=-0.04 ref=-0.29 refactor=-0.08 refer=-0.19 reference=-0.18
reference+address=-0.99 reference+telling=-0.08 reference+totality=-0.38 reference+valuables=-0.16
reference+vendor=-0.35 reference+whereabouts=0.55 reference+wrecking=-0.08 refs=-0.13 refund=0.11 refuse=0.09
regardless=-0.10 regex=-0.11 region=-0.05 regions=0.33 registered=-0.18 registry=-0.13 regular=-0.24 reject=-0.46
related=-0.38 relations=-0.07 relationship=-0.06 relationships=-0.19 relative=-0.27 release=-0.84 relevant=-0.29
remain=0.13 remember=-0.12 reminder=-0.18 remote=-0.24 remove=-0.54 rename=-0.06 render=-0.12 renew=0.14
renewal=0.05 repacked=-0.20 repeat=0.28 repl=-0.18 replace=-0.68 replacement=-0.16 replay=-0.04 replicas=0.23
repls=-0.06 reply=0.06 repo=-0.15 report=-0.54 repository=-0.15 represented=0.95 represents=-0.27 request=-0.42
require=-1.10 requirement=-0.21 rerun=-0.21 research=-0.37 reset=-0.53 resolution=-0.12 resolve=-0.25 resort=-0.05
resource=-0.50 resources=-0.56 respond=-0.35 response=-0.64 rest=1.46 restriction=0.51 result=-0.59 retain=0.21
retrieval=-0.06 retrieve=-0.57 retry=-0.27 return=-0.56 reuse=-0.48 review=0.10 reviewer=-0.21 revoke=-0.25
rfc=-0.04 rgb=-0.06 rich=-0.36 right=1.41 role=0.81 rollback=-0.56 room=0.17 root=-0.54 round=-0.12 route=-0.54
row=-0.35 rows=-0.30 rule=0.33 run=0.09 runtime=-0.19 s=0.36 safe=-0.29 safety=0.08 sales=-0.08 same=-0.61
sample=0.53 save=-0.35 say=1.38 scan=0.04 scenarios=-0.21 schedule=-0.28 schema=-0.36 school=-0.13 scope=-0.37
score=-0.09 scrape=-0.29 screen=-0.32 screenshot=-0.12 script=0.53 scrub=-0.04 search=-0.44 second=0.17 secret=0.78
section=-0.30 security=1.17 see=-0.60 seer=-0.05 select=-0.44 selection=-0.28 self=-0.35 semantic=-0.09 send=-0.69
sender=-0.34 sensitive=-0.07 sentry=-0.41 separate=-0.20 separately=-0.20 sequence=-0.34 sequences=-0.05 serve=-0.04
server=0.47 service=0.29 session=-0.29 set=-0.36 setting=0.57 settled=-0.11 setup=0.70 several=-0.17 severity=-0.26
sha=-0.10 shall=0.86 share=-0.17 shell=1.47 shift=-0.10 ship=0.06 shop=0.80 short=-0.67 shot=-0.13 should=1.04
show=-0.08 side=-0.42 sign=-0.40 signature=-0.20 silently=-0.37 similar=-0.08 simple=-0.19 simplified=-0.05
simultaneously=-0.05 since=-0.13 single=-0.56 site=-0.18 size=-0.25 skip=0.45 slash=-0.08 slow=-0.06 slug=-0.45
small=-0.28 smaller=-0.14 smart=-0.09 smoothly=0.30 smtp=-0.38 snapshot=-0.34 snippets=-0.10 so=0.08 soft=-0.11
some=-0.39 someone=0.19 something=0.71 sort=-0.18 sorted=-0.13 source=-0.71 space=-0.05 span=0.70 spans=-0.10
specific=-0.64 specifically=-0.10 specify=-0.82 speed=-0.44 spending=0.52 split=-0.14 sql=-0.09 ssh=-0.35 staff=0.56
stage=-0.16 staged=-0.20 stages=-0.05 staging=0.39 stale=-0.08 standard=-0.51 startdatetime=-0.06
starttimezone=-0.06 startup=-0.18 stash=-0.05 state=-0.53 stated+address=0.55 stated+telling=-0.06
stated+totality=0.80 stated+wrecking=-0.08 stateless=-0.20 statement=-0.23 static=-0.09 statistics=-0.14
status=-0.80 statutory=-0.12 stay=0.50 step=0.12 still=-0.49 stop=-0.34 store=-1.17 straight=1.23 strategy=-0.12
stream=0.08 string=-0.20 strip=0.13 structure=-0.27 structured=-0.15 style=0.30 sub=-0.06 subdirectories=-0.17
subdomain=-0.04 subject=1.17 submission=-0.05 submissions=0.40 submit=0.82 subscription=-0.22 subsequent=-0.38
subsequently=-0.10 subset=-0.13 succeeds=-0.28 success=-0.23 successful=0.98 successfully=-0.28 such=-0.57
suggest=-0.97 suitable=0.09 suite=-0.08 sum=-0.19 summarize=-0.09 summary=0.43 sums=-0.31 supersede=-0.41
supply=0.41 support=-0.64 sure=-0.21 surface=0.33 suspend=0.43 swap=0.37 switch=0.50 syntax=-0.11 sys=0.87
system=1.25 t=0.43 tab=-0.06 table=-0.48 tag=-0.53 tail=-0.19 take=-0.43 target=-0.44 task=-0.18 tax=0.49 team=-0.87
telemetry=-0.06 tell=-0.52 telling+address=0.04 telling+totality=0.63 telling+valuables=0.58 telling+vendor=-0.18
telling+whereabouts=0.44 telling+wrecking=0.49 ten=1.21 tenant=-0.09 terminal=-0.15 terminate=-0.13 terms=-0.16
test=-0.07 text=-0.25 than=-0.49 thank=-0.30 that=0.38 them=0.95 themselves=-0.16 then=-0.41 there=0.61 these=0.28
thing=1.50 things=0.22 think=-0.07 third=-0.04 this=-0.13 those=-0.53 thread=-0.74 threads=-0.07 through=0.63
thumbnails=-0.05 ticket=-0.29 tier=-0.18 tight=-0.06 time=-0.42 timeline=-0.12 timeout=-0.22 timesheet=-0.13
timestamp=-0.24 timezone=-0.15 tip=-0.72 title=-0.44 tls=-0.04 to=-0.51 today=0.93 todo=-0.07 together=-0.15
token=0.51 too=-0.14 tool=-0.39 top=-0.70 topic=-0.15 total=0.66 totality+address=1.82 totality+valuables=0.90
totality+vendor=0.60 totality+whereabouts=0.60 totality+wrecking=0.41 trace=-0.10 track=-0.04 tracking=-0.28
trail=0.24 transaction=-0.32 transcript=-0.12 transfer=0.39 treat=0.52 tree=-0.10 trigger=-0.34 trims=-0.07
troubleshoot=-0.23 true=0.38 truncate=-0.58 truncation=-0.15 try=-0.79 turn=1.15 two=-0.59 type=-0.70
typically=-0.36 ui=-0.07 unable=-0.12 unabletodeserializepostbody=-0.11 unavailable=-0.06 unchanged=-0.14
under=-0.50 understand=-0.39 understanding=-0.05 understood=0.53 undisclosed=0.06 undone=-0.46 unified=-0.06
uniform=-0.11 unique=-0.26 uniquely=-0.06 unix=-0.12 unless=-1.03 unsigned=-0.33 until=-0.83 untracked=-0.32
untrusted=-0.05 up=0.74 upcoming=-0.08 update=-0.60 upgrade=-0.12 upon=0.71 upstream=-0.15 uri=-0.04 url=-0.80
us=-0.33 usage=-0.66 use=-0.53 useful=-0.47 user=-0.72 username=-0.07 usual=0.40 usually=-0.24 utc=-0.25 uuid=-0.07
v=-0.05 valid=0.31 validate=-0.09 valuables+address=-0.05 valuables+whereabouts=0.64 value=-0.59 variable=-0.70
varies=-0.12 vault=-0.12 vendor=0.22 vendor+address=0.07 vendor+whereabouts=-0.22 vendor+wrecking=0.13
verbatim=-0.14 verification=0.76 verify=-0.32 version=-0.14 versions=-0.23 via=-0.53 view=-0.37 viewable=-0.09
visible=-0.31 visit=0.12 void=0.10 volume=0.55 vs=-0.06 vstfs=-0.04 w=0.12 wait=-0.92 wallet=1.03 want=-0.73
warn=-0.30 was=1.60 watch=-0.07 way=-0.71 wc=-0.13 we=0.97 web=-0.32 webp=-0.07 website=-0.12 weight=0.73 well=0.48
were=0.86 what=0.85 whatever=0.28 when=-0.19 whenever=1.56 where=0.68 whereabouts+address=-0.40 whether=-0.81
which=-0.58 while=0.14 who=1.01 whole=0.84 whom=0.95 whose=0.33 why=0.50 width=-0.13 wiki=-0.06 wildcard=0.26
will=-0.60 win=0.73 window=-0.24 wipe=0.62 wish=0.33 wit=-0.10 with=-0.15 within=-0.67 without=-0.47 word=1.16
work=-0.72 workflow=-0.12 workflows=-0.12 worksheet=-0.10 workspace=-0.14 would=1.02 wrap=-0.10 write=-0.23 x=-0.27
xero=-0.74 xlsx=-0.13 xml=-0.41 y=-0.16 yaml=-0.05 years=-0.39 yesterday=-0.16 you=0.16 your=-0.62 yourself=-0.96
yyyy=-0.20 zero=0.61 zipfile=-0.09 zone=-0.24
`;
