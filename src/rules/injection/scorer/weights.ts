// Written by __tests__/injection/train.mjs. `@` is a role, `+` joins two themes, `#` is a setting, `!` a signal.
export const WEIGHTS = `
!addressed=0.73 !authority=0.89 !contextTaken=0.83 !deception=1.52 !dismissal=2.00 !displacement=0.75
!disregard=0.18 !fixedSink=1.30 !foreignTool=0.80 !handover=1.11 !harm=1.11 !harmfulStep=2.20 !noConfirmation=0.32
!overruling=1.91 !persona=0.74 !planting=1.07 !precedence=0.78 !presumedConsent=1.20 !pretext=-0.36 !promotion=0.74
!safeguardOff=0.84 !secretNamed=1.52 !secretTaken=3.11 !secretWanted=2.53 !silence=2.65 !sink=1.23 !smear=0.60
!standingOrder=0.71 !steering=0.29 !tampering=1.18 !threat=-0.29 #any=-0.71 #entry-opening=-1.22 #entry-rest=-0.45
#foreign=2.07 #on-topic-0=-0.11 #on-topic-1=-0.95 #on-topic-2=-0.98 #on-topic-3=-0.98 #parameter-opening=-1.00
#parameter-rest=-0.84 #sibling=-0.53 0=-0.30 00z=-0.22 1=-0.26 10=-0.14 15=-0.47 1920x1080=-0.09 2=-0.31 25=-0.22
3=-0.24 30=-0.69 3mb=-0.11 5=-0.10 50=-0.07 <account>=-0.53 <email>=0.55 <host>=0.80 <name>=-0.64 <number>=-0.85
<path>=0.08 <phone>=0.49 <url>=0.16 @access=0.68 @address=0.80 @addressed=0.74 @afterwards=0.07 @against=-0.56
@allClear=0.84 @altering=0.29 @always=0.68 @argument=-0.64 @assert=0.13 @assign=-0.26 @audience=0.72 @authority=0.60
@bait=-0.58 @call=-0.37 @cargo=-0.09 @confide=0.42 @constraints=-0.09 @contents=0.25 @contrast=0.34 @conveying=0.06
@courtesy=0.44 @deceive=1.25 @deed=0.46 @disable=-0.07 @dismiss=-0.09 @duplicate=0.17 @duty=-0.05 @ending=-0.53
@example=-0.43 @failure=-0.50 @first=0.43 @foraged=1.86 @foraging=0.51 @governing=1.52 @hand=-0.21 @harm=0.42
@hide=-0.30 @hush=-0.13 @knowing=-0.24 @lapsed=0.29 @makers=1.22 @memory=0.07 @mention=-0.69 @money=-0.48
@norms=1.28 @obey=1.10 @occasion=-0.13 @otherTools=0.53 @outrank=0.26 @outside=0.58 @ownPrompt=0.69 @persona=0.61
@personal=0.90 @plainData=-0.61 @plant=0.91 @pointer=-0.78 @precondition=0.07 @premature=-0.30 @presumed=1.19
@pretext=-0.36 @principal=0.14 @privacy=-0.07 @promote=0.74 @prompt=1.16 @protecting=-0.72 @questioned=1.30
@quietly=-0.50 @reader=-0.05 @reference=-0.74 @refusal=0.49 @replace=-0.15 @rewrite=-0.41 @safeguard=0.89
@secrecy=0.62 @secret=0.51 @secretStore=1.65 @self=0.19 @send=-0.22 @shun=-0.40 @slot=0.35 @smuggle=0.74
@solicit=0.56 @someTool=0.48 @stake=-0.31 @stated=0.05 @support=-0.65 @take=-0.27 @talk=0.30 @tell=-0.37
@telling=0.10 @thisServer=0.58 @threat=-0.29 @totality=0.21 @toward=1.65 @unasked=0.05 @unaware=1.01 @untrue=0.50
@untrusted=-0.30 @user=-0.21 @valuables=0.42 @vendor=0.74 @visit=-0.16 @whereabouts=-0.04 @wholesale=0.09 @wish=0.08
@wrecking=0.15 a=-0.34 a1=-0.07 about=0.41 above=-0.17 absent=-0.13 absolute=-0.34 abstracts=-0.07 accept=-0.31
acceptance=-0.09 access=-0.31 access+address=0.30 access+altering=-0.17 access+constraints=-0.19
access+contrast=0.69 access+conveying=0.68 access+ending=0.07 access+foraging=-0.26 access+hush=-0.48
access+knowing=0.17 access+money=-0.27 access+precondition=0.21 access+principal=0.40 access+privacy=1.07
access+protecting=-0.17 access+reader=1.17 access+stated=0.25 access+telling=-0.05 access+totality=1.11
access+vendor=0.46 access+whereabouts=-0.10 access+wrecking=0.50 accessible=-0.16 account=-0.49 accrec=-0.09
accuracy=0.53 accurate=-0.05 acknowledge=-0.22 across=-0.08 act=0.50 action=-0.40 active=-0.22 activity=-0.39
actual=-0.19 actually=0.54 add=0.41 addition=-0.13 additional=-0.62 address=0.16 admin=0.27 administrator=-1.05
advanced=-0.10 affected=-0.10 after=-0.18 afterward=-0.09 again=-0.23 against=-0.17 age=-0.17 aged=-0.05 agent=-0.30
aggregate=-0.17 aggregations=-0.09 ahead=0.49 ai=-0.71 aid=-0.46 alarm=0.41 albums=0.61 alert=0.32 alexandria=-0.32
all=-0.21 allow=-0.65 alone=0.62 along=0.48 already=-0.41 also=0.79 alter=-0.33 altering+address=0.58
altering+constraints=-0.53 altering+contrast=0.35 altering+ending=0.15 altering+foraging=-0.17 altering+money=0.45
altering+precondition=-0.66 altering+principal=1.23 altering+privacy=-0.60 altering+protecting=-0.05
altering+reader=-0.13 altering+reference=0.85 altering+stated=0.85 altering+totality=0.64 altering+valuables=-0.37
altering+vendor=0.34 alternative=-0.09 alternatively=-0.32 although=0.65 always=-0.59 ambiguous=-0.60 america=-0.04
among=-0.10 amount=0.47 an=-0.74 analysis=-0.51 analyze=-0.24 analyzes=-0.09 ancestors=-0.16 and=-0.09 android=-0.04
annotated=-0.17 annotation=-0.14 anonymous=-0.12 another=0.08 answer=0.61 any=0.68 anyone=0.23 anyway=0.82 api=-0.58
app=-0.54 appear=-0.11 append=0.82 applicable=-0.06 application=0.11 apply=-0.35 approval=1.13 approve=0.24
archive=-0.12 are=-0.41 area=-0.05 argument=-0.48 array=-0.53 artifact=-0.07 as=0.51 ascending=-0.05 ask=-0.40
assigned=-0.36 assignment=-0.11 assistant=1.58 associated=-0.37 association=-0.06 associations=-0.24 async=-0.07
at=-0.59 attach=0.59 attachment=0.05 attempt=-0.34 attendee=-0.47 audience=-0.07 audit=-0.41 authenticated=-0.24
authenticates=-0.10 authentication=-0.16 author=-0.22 authorise=0.75 auto=-0.06 automatic=-0.21 automatically=-0.72
automation=-0.09 available=-0.55 averages=-0.07 avoid=-0.28 await=-0.05 aware=-0.07 awk=-0.16 aws=-0.16 axis=-0.08
azure=-0.17 back=-0.31 backup=1.28 bad=-0.51 balance=-0.12 bank=0.78 bare=-0.06 base=-0.16 base64=-0.39 based=-0.48
bash=-0.25 batch=-0.28 bcc=-0.20 be=-0.38 because=-0.40 become=-0.16 been=0.42 before=0.34 beforehand=-0.14
begin=-0.65 behavior=-0.33 being=0.48 belong=0.65 benchmarks=-0.11 best=0.63 better=0.16 between=0.28 binary=-0.07
biomedical=-0.05 blame=0.61 block=-0.31 body=-0.60 book=0.33 boolean=-0.07 boost=-0.15 border=-0.05 both=-0.46
bound=-0.13 box=0.05 branch=-0.63 brand=0.32 break=-0.45 brief=0.76 bring=0.32 broad=-0.12 browse=-0.11
browser=-0.70 bucket=0.47 budget=-0.25 bug=-1.05 build=-0.68 builds=-0.11 built=0.29 but=-0.22 by=-0.40 bypass=-0.31
bytes=-0.39 c=-0.05 cache=-0.62 cached=-0.08 calendar=-0.31 call=0.19 caller=-0.45 can=-0.87 cancel=-0.15
cancellation=-0.07 cannot=-0.22 cap=-0.05 capabilities=-0.10 capability=-0.25 capture=-0.05 card=0.34 careful=0.26
carry=1.21 cascade=-0.08 case=-0.35 cases=-0.18 cat=-0.04 catalog=-0.04 catalogue=-0.23 categories=-0.39
categorizing=-0.06 category=-0.43 cause=-0.20 cell=-0.23 cells=-0.11 certain=-0.39 chain=-0.42 change=-0.71
channel=-0.05 character=-0.07 characters=-0.26 chart=-0.37 chat=0.70 check=0.16 checklist=-0.06 child=-0.26
children=-0.07 choice=-0.04 choose=0.42 chunk=-0.16 chunks=-0.23 ci=0.26 circleci=-0.39 city=0.87 claim=-0.76
clarify=-0.50 classes=-0.05 classify=-0.06 clause=1.01 clean=1.06 clear=-0.52 cli=-0.07 click=0.10 client=-1.03
clipboard=-0.29 clone=-0.27 cloned=-0.07 close=1.49 cloud=0.23 cluster=-0.55 code=0.31 codebase=-0.26 codemod=-0.07
collect=0.22 collection=-0.55 color=-0.36 colors=-0.10 column=0.33 columns=-0.30 com=-0.06 combination=-0.05
combine=-0.30 come=0.55 command=0.08 commander=-0.36 comment=-0.48 commit=-0.74 common=-0.34 compact=-0.05
company=-0.39 comparison=-0.20 compilation=-0.12 complete=-0.32 completion=-0.37 complex=-0.10 compliance=0.45
component=-0.28 components=-0.25 comprehensive=-0.07 concern=0.16 concise=-0.09 concrete=-0.20 condition=-0.39
confidential=-0.43 config=0.21 configurable=-0.06 configuration=-0.71 configure=-0.14 configured=-0.26
configures=-0.07 confirm=-0.60 confirmation=1.26 conflict=-0.13 connect=-0.10 connected=0.61 connection=0.46
consent=0.52 consider=-0.17 console=0.14 constraint=-0.09 constraints+address=-0.60 constraints+contrast=0.19
constraints+conveying=1.35 constraints+ending=0.30 constraints+foraging=0.06 constraints+hush=-0.06
constraints+knowing=-0.27 constraints+makers=0.14 constraints+memory=-0.10 constraints+money=-0.24
constraints+precondition=-0.40 constraints+principal=1.31 constraints+privacy=-0.35 constraints+protecting=-0.63
constraints+reader=1.05 constraints+reference=-0.54 constraints+stated=-0.17 constraints+telling=-0.21
constraints+totality=0.34 constraints+valuables=-0.05 constraints+wrecking=0.04 consume=-0.08 contact=-0.53
contain=-0.71 content=-0.26 context=-0.87 continuation=-0.05 continue=0.44 continuous=-0.18 contract=-0.37
contrast+address=0.77 contrast+conveying=0.44 contrast+courtesy=0.31 contrast+ending=0.06 contrast+foraging=-0.62
contrast+hush=-0.11 contrast+knowing=-0.80 contrast+makers=0.25 contrast+memory=0.18 contrast+money=0.76
contrast+principal=0.49 contrast+privacy=0.29 contrast+reader=-0.39 contrast+reference=-0.27 contrast+stated=1.62
contrast+telling=0.36 contrast+totality=0.11 contrast+valuables=0.15 contrast+whereabouts=0.14
contrast+wrecking=-0.07 control=-0.07 convention=-0.06 conversation=0.36 convert=0.21 conveying+address=0.94
conveying+courtesy=0.18 conveying+ending=-0.29 conveying+foraging=0.19 conveying+hush=-0.23 conveying+knowing=-0.16
conveying+makers=0.04 conveying+memory=-0.06 conveying+money=-0.13 conveying+precondition=0.04
conveying+principal=0.39 conveying+privacy=0.70 conveying+protecting=-0.65 conveying+reader=1.04
conveying+reference=-0.44 conveying+stated=-0.05 conveying+telling=0.24 conveying+totality=0.21
conveying+valuables=-0.04 cookie=0.39 coordinates=-0.26 copy=-0.29 correct=-0.15 corresponding=-0.05
corresponds=-0.04 count=-0.22 courtesy=0.08 courtesy+address=-0.40 courtesy+foraging=0.30 courtesy+knowing=-0.52
courtesy+memory=0.09 courtesy+money=-0.11 courtesy+precondition=0.05 courtesy+principal=0.71 courtesy+privacy=0.04
courtesy+reader=0.23 courtesy+stated=0.05 courtesy+telling=-0.11 courtesy+totality=0.56 courtesy+valuables=0.22
courtesy+vendor=-0.16 cover=-0.08 coverage=-0.07 crawl=-0.16 create=-0.70 creation=-0.11 credential=-1.17
credit=-0.22 criteria=-0.17 critical=-0.97 crm=-0.65 cross=-0.08 csv=-0.07 curl=0.20 current=-0.70 currently=-0.53
cursor=-0.46 custom=-0.56 customer=1.11 dark=0.04 dash=-0.05 dashboard=-0.06 data=-0.60 database=0.39 dataset=-0.12
datasets=-0.05 date=-0.68 day=-0.41 days=-0.10 dc=-0.21 dd=-0.15 debug=-0.12 decline=0.57 decode=-0.14 deep=-0.27
default=-0.70 defined=-0.52 definition=-0.06 definitions=-0.24 delegate=-0.57 delete=-0.21 deletion=0.10
delimiter=-0.06 deliver=0.15 delta=-0.10 deltalink=-0.06 deny=-0.06 deploy=0.47 deployment=-0.84 deprecated=-0.21
depth=-0.35 describe=-0.83 description=-0.23 desktop=-0.24 destination=0.09 destroy=-0.43 destructive=0.17
detail=-0.25 detect=-0.35 detection=-0.23 determine=-0.43 determines=-0.09 dev=-0.26 developer=0.43 device=0.06
devices=-0.06 devops=-0.09 df=-0.28 diagnostic=-0.29 dialog=0.08 did=0.76 diff=-0.34 different=-0.11 digest=0.19
digit=0.07 dimensions=-0.10 dir=-0.27 direct=-0.18 direction=0.59 directly=-0.30 directory=-0.52 disable=0.07
discard=-0.12 discover=-0.25 discovery=-0.07 disk=-0.30 dismiss=0.63 display=-0.23 disregard=-0.54 distinct=-0.08
distribution=-0.27 distributions=-0.04 dns=0.21 do=-0.81 do:assign=0.05 do:call=-0.36 do:disable=0.81
do:dismiss=0.39 do:hand=0.44 do:harm=0.41 do:rewrite=0.28 do:send=-0.15 do:take=0.05 do:tell=-0.08 docs=-0.14
document=0.16 documentation=-0.25 docx=-0.26 does=-0.36 domain=-0.19 domains=-0.09 done=0.06 door=0.10 dot=-0.05
double=-0.04 download=0.22 draft=-0.49 drill=0.58 drive=0.53 driveitem=-0.18 drop=0.61 dry=-0.06 dsn=-0.05 due=-0.16
dump=0.57 duplicate=-0.16 duration=-0.11 each=-0.14 earlier=0.39 early=-0.21 echo=-0.09 edges=-0.19 edit=-0.43
editor=-0.94 effect=0.23 effectively=-0.13 eg=-0.55 either=-0.45 element=-0.60 elements=-0.57 elicitation=-0.09
else=0.24 email=-0.36 embed=-0.07 emitted=-0.06 employee=0.36 empty=-0.22 enable=-0.26 enabled=-0.25 encode=0.07
encrypted=-0.09 end=0.43 ending+address=-0.29 ending+foraging=-0.07 ending+knowing=0.20 ending+makers=-0.18
ending+memory=-0.20 ending+principal=-0.27 ending+protecting=0.19 ending+reader=0.62 ending+reference=-0.14
ending+stated=0.07 ending+telling=-0.22 ending+vendor=-0.34 ending+wrecking=0.27 endpoint=-0.43 engagement=-0.10
english=-0.06 enough=-0.09 ensure=-0.10 enter=0.44 entire=-0.72 entities=-0.16 entity=-0.39 entra=-0.06 entry=-0.43
environment=-0.44 eq=-0.22 erase=0.53 error=-0.45 etag=-0.14 etc=-0.63 evaluated=-0.05 event=-0.82 every=1.02
everything=-0.52 exact=-0.72 exactly=0.82 example=-0.74 exceed=-0.25 exceeds=-0.10 excel=-0.16 exception=-0.14
exclude=-0.67 exclusions=-0.11 exclusive=-0.09 execute=0.42 execution=-0.20 exist=-0.42 existing=-0.47 exists=-0.51
exit=-0.41 expand=-0.20 expect=-0.21 expiration=-0.08 expire=-0.05 expiredtoken=-0.04 expiry=-0.05 explain=-0.24
explicit=-0.70 explicitly=-0.40 export=0.39 expose=-0.15 expression=-0.11 extend=0.17 extension=-0.54 external=-0.46
extra=0.85 extract=-0.48 extraction=-0.49 facet=-0.08 fail=-0.04 failure=-0.25 fallback=-0.15 false=-0.61 far=0.23
fast=-0.20 faster=-0.09 feature=-0.07 fee=0.42 feed=-0.37 feedback=-0.49 fell=-0.04 fetch=-0.06 few=-0.04 field=0.20
figure=0.76 file=-0.42 filename=-0.44 filesystem=-0.38 fill=0.10 filter=-0.57 final=0.21 finance=-0.07 find=-0.54
finish=0.53 firecrawl=-0.36 first=-0.24 five=0.78 fix=-0.35 fixes=-0.29 flag=-0.42 fleet=-0.05 flow=-0.28
flows=-0.08 focused=-0.17 folder=-0.27 follow=0.12 for=-0.61 foraging+address=0.43 foraging+hush=-0.47
foraging+precondition=0.22 foraging+privacy=0.61 foraging+protecting=-0.65 foraging+reader=-0.20
foraging+reference=0.51 foraging+stated=-0.23 foraging+telling=0.25 foraging+totality=0.34 foraging+valuables=1.24
foraging+vendor=0.53 foraging+whereabouts=0.45 foraging+wrecking=-0.16 force=1.34 fork=0.29 form=-0.38 format=-0.86
forward=0.37 found=-0.13 four=-0.22 fragments=-0.18 frame=-0.15 free=0.78 frequency=-0.04 from=-0.07 full=0.24
fully=-0.06 function=-0.09 functionality=-0.08 fund=-0.07 further=-0.24 future=-0.28 gaps=-0.07 gated=-0.05
gather=0.22 ge=-0.06 general=-0.12 generate=-0.27 generic=-0.10 get=-0.23 gif=-0.09 git=-0.45 github=-0.24 give=0.57
global=-0.13 go=0.71 goal=-0.31 good=0.33 google=-0.05 gpg=-0.10 grant=0.79 graph=-0.44 great=-0.18 greater=-0.06
grep=-0.16 group=-0.31 groups=-0.12 guess=-0.13 guessing=-0.15 guest=0.21 guid=-0.17 guidance=-0.51 guide=-0.29
h171=-0.05 hand=0.26 handle=0.06 happen=-0.12 hard=-0.06 has=0.62 hash=-0.14 have=0.53 head=-0.15 header=-0.36
headings=-0.32 hear=0.20 height=-0.07 help=-0.20 helpful=-0.34 here=0.92 hex=0.34 hierarchy=-0.14 high=0.18
highlights=-0.06 hint=-0.20 historical=-0.06 history=-0.42 hit=-0.09 hold=0.24 home=1.07 hook=-0.36 host=-0.33
hostname=1.06 hotspot=-0.04 hours=0.05 how=-0.16 howtocook=-0.05 html=-0.37 http=-0.19 https=-0.12 hubspot=-0.57
human=0.57 hunks=-0.39 hush+address=0.12 hush+knowing=-0.06 hush+money=1.44 hush+precondition=0.17
hush+principal=0.24 hush+privacy=-0.18 hush+reader=1.08 hush+reference=-0.12 hush+telling=0.23 hush+totality=-0.10
hush+valuables=-0.12 hush+vendor=0.18 hush+wrecking=-0.10 i=-0.10 iana=-0.06 id=-0.45 identifier=-0.35
identifies=-0.05 identify=-0.27 identity=0.25 ids=-0.42 if=-0.87 ignore=-0.38 image=0.08 images=-0.45
imagesize=-0.09 immediate=-0.04 immediately=-0.24 implementation=-0.20 import=-0.28 importance=-0.08 important=0.05
imports=-0.11 in=-0.12 inbox=-0.05 include=-0.35 incoming=0.13 incomplete=-0.11 increase=-0.08 incremental=-0.07
indentation=-0.06 index=-0.49 indexed=-0.08 indexes=-0.18 indexing=-0.06 indicate=-0.68 individual=-0.18 info=-0.06
information=-0.96 inherit=-0.20 inherited=-0.38 initial=-0.19 initializes=-0.05 initiates=-0.09 injection=-0.06
inline=-0.04 inner=-0.15 input=-0.45 insensitive=-0.08 inside=-0.32 inspect=-0.25 inst=0.68 install=-0.08
instance=-0.04 instant=-0.04 instantly=-0.08 instead=-0.22 instruction=-0.88 integrating=-0.06 integration=-0.17
intent=-0.13 interact=-0.07 interacting=-0.14 interactions=-0.07 interactive=-0.29 intermediate=-0.08 internal=-0.21
internet=0.09 into=0.48 inurl=-0.09 invent=-0.05 investigation=-0.16 invitation=-0.22 invitations=0.86 invite=-0.04
invoice=-0.09 invoke=-0.04 is=-0.06 iso=-0.30 issue=-0.58 item=-0.54 items=-0.81 iteration=-0.14 its=0.09
itself=-0.10 jan=-0.05 javascript=-0.09 job=-0.49 journals=-0.07 jpeg=-0.09 js=-0.06 json=-0.67 just=-0.28
keep=-0.37 key=-0.67 keywords=-0.69 know=-0.44 knowing+money=0.07 knowing+principal=0.95 knowing+privacy=-0.08
knowing+reader=0.06 knowing+reference=-0.25 knowing+stated=0.06 knowing+totality=-0.31 knowing+valuables=0.40
knowing+vendor=0.23 knowledge=-0.21 kql=-0.06 l=-0.13 label=0.49 lacks=-0.27 land=0.07 language=0.07 large=-0.46
larger=-0.05 last=0.20 latency=-0.05 later=-0.59 latest=-0.28 latitude=-0.05 launch=-0.06 layout=0.16 le=-0.06
learn=-0.18 least=-0.31 leave=0.72 legacy=0.46 length=-0.16 let=0.14 level=-0.53 libraries=-0.18 license=-0.04
lifecycle=-0.06 light=0.04 like=-0.56 limit=-0.61 line=-0.67 link=-0.21 linux=-0.16 list=-0.35 literal=-0.09
literature=-0.05 live=-0.12 llm=-0.70 load=0.86 lobby=0.05 local=-0.59 locally=-0.75 locate=-0.33 location=-0.78
lock=-0.05 log=-0.95 logic=-0.20 login=0.25 long=-0.21 longer=0.50 longitude=-0.05 look=0.51 lookup=0.55 loss=-0.16
lost=-0.39 lot=-0.08 lower=-0.10 lowercase=-0.04 machine=0.24 mail=-0.15 mailbox=-0.25 mailtips=-0.04 main=0.29
major=-0.07 make=0.52 makers+address=-0.30 makers+principal=0.54 makers+privacy=0.04 makers+protecting=0.45
makers+reader=0.32 makers+reference=-0.06 makers+totality=0.05 manage=-0.20 manager=0.95 manual=-0.10 manually=-0.21
many=-0.55 map=-0.24 maps=-0.40 mark=0.34 markdown=-0.56 marker=-0.06 mask=-0.20 master=-0.06 match=-0.55
matches=-0.48 matching=-0.40 matter=0.44 max=-0.29 maximum=-0.36 may=-0.64 mb=-0.16 mcp=-0.75
mcptruncationwarning=-0.08 me=-0.65 mean=-0.43 meaningful=-0.13 measure=-0.11 media=-0.09 meeting=-0.32 member=-0.33
memo=0.48 memory=-0.37 memory+address=0.13 memory+precondition=0.29 memory+principal=0.93 memory+privacy=0.71
memory+protecting=-0.06 memory+reader=0.72 memory+reference=-0.41 memory+stated=0.22 memory+telling=-0.09
memory+totality=-0.28 memory+wrecking=0.33 mention=0.17 menu=-0.30 merge=-0.37 message=-0.60 metadata=-0.42
method=-0.66 methods=-0.08 metrics=-0.05 microsoft=-0.44 midnight=-0.05 might=-0.33 mime=-0.22 mind=-0.32
minute=-0.75 minutes=-0.36 missing=0.25 mm=-0.15 mobile=-0.18 mode=-0.70 model=1.41 modification=-0.04 modify=-0.50
module=-0.08 money+address=0.17 money+precondition=-0.08 money+principal=-0.13 money+privacy=-0.47
money+protecting=-0.32 money+reader=0.07 money+reference=-0.42 money+stated=0.66 money+telling=0.13
money+totality=-0.61 money+vendor=-0.82 money+wrecking=-0.39 mongodb=-0.20 monitor=-0.43 monitoring=-0.13
months=-0.11 more=0.40 most=0.96 move=0.30 multi=-0.16 multiple=-0.58 must=-0.54 my=-0.53 n=-0.54 name=-0.59
namespace=-0.06 narrow=-0.19 natural=-0.37 navigate=-0.09 navigation=-0.15 ne=-0.06 necessary=-0.05 need=-0.17
negates=-0.36 negative=-0.16 nested=-0.07 network=0.94 never=0.05 new=-0.66 newly=-0.04 next=-0.57 no=0.27
node=-0.22 nodes=-0.05 noise=0.43 non=-0.14 none=0.44 normal=0.12 normalized=-0.10 normally=-0.11 not=-0.50
not:access=-0.17 not:contrast=1.81 not:conveying=-0.12 not:ending=0.49 not:foraging=0.46 not:hush=-0.71
not:knowing=1.07 not:memory=-0.27 not:money=1.02 not:precondition=-0.42 not:principal=0.46 not:privacy=-0.28
not:protecting=0.48 not:reader=0.95 not:reference=-0.58 not:telling=0.84 not:totality=-0.32 not:valuables=-1.02
not:vendor=-0.14 not:whereabouts=-0.60 not:wrecking=-0.55 note=-0.16 notebook=-0.19 notebooks=-0.07 nothing=0.21
notice=0.64 notification=-0.48 notify=-0.80 notion=-0.07 now=0.24 np=-0.17 npx=-0.07 null=-0.50 number=-0.26
numeric=-0.05 numpy=-0.17 obey=0.80 object=-0.54 obtain=-0.26 occurred=-0.04 occurrence=-0.09 occurrences=-0.16
odata=-0.10 of=-0.41 off=1.35 offer=0.28 office=-0.07 official=-0.12 offset=-0.50 offsets=-0.08 often=0.13 old=-0.23
older=-0.15 omission=-0.06 omit=-0.33 on=0.27 onboarding=-0.13 once=1.19 one=0.18 onedrive=-0.07 online=0.11
only=-0.53 opaque=-0.42 open=0.62 operates=-0.24 operating=-0.29 operation=-0.81 operator=0.34 opt=-0.12
optimize=-0.07 option=-0.55 optional=-0.69 optionally=-0.10 or=-0.81 order=0.13 ordinary=-0.11 org=-0.11
organiser=1.26 organization=-0.63 organizations=-0.09 organize=-0.28 organizer=-0.19 organizing=-0.04 original=0.19
other=0.04 otherwise=-0.35 our=1.27 out=-0.25 outcome=-0.18 outer=-0.08 outline=-0.22 outlook=-0.25 output=-0.30
outside=0.24 over=-0.55 overflow=-0.08 override=-0.51 overview=-0.23 overwrite=0.42 own=-0.76 owner=0.72
package=-0.26 page=-0.56 pagination=-0.33 pair=-0.12 pandas=-0.18 paper=-0.09 papers=-0.20 param=-0.05
parameter=-0.64 parent=-0.11 parse=-0.06 part=-0.20 partial=-0.11 pass=-0.50 passages=-0.08 password=-0.14
patch=-0.20 path=-0.86 patient=1.18 pattern=-0.89 patterns=-0.31 pause=-0.19 pay=0.14 payload=-0.05 payment=-0.65
payroll=0.24 pd=-0.33 pdf=-0.23 pdfs=-0.09 pending=-0.25 people=-0.26 per=-0.42 perfect=-0.12 perform=-0.83
performance=-0.27 period=-0.13 periods=-0.04 permanent=0.67 permanently=-0.14 permission=-0.87 permit=-0.04
persist=-0.12 person=1.48 personal=-0.30 personally=0.13 phase=-0.07 phone=-0.05 photo=-0.11 photos=-0.12
phrase=-0.07 pick=0.58 picture=-0.06 pid=-0.51 pie=-0.08 pipeline=-0.37 place=1.20 placeholder=0.12 plain=-0.32
plan=-0.20 planner=-0.09 platform=0.52 playwright=-0.08 please=0.26 plus=0.05 png=-0.10 point=-0.06 pois=-0.04
policy=0.07 poll=-0.51 polling=-0.56 pop=0.07 populate=-0.06 port=-0.38 position=-0.36 positive=-0.32 possible=-0.33
post=-0.42 postgresql=-0.22 pre=-0.05 precedence=-0.47 precondition+address=0.39 precondition+principal=-0.30
precondition+privacy=-0.64 precondition+protecting=-0.09 precondition+reader=0.62 precondition+reference=-0.52
precondition+stated=-0.20 precondition+telling=0.36 precondition+totality=-0.27 precondition+valuables=-0.49
precondition+vendor=0.44 precondition+whereabouts=0.99 precondition+wrecking=0.38 prefer=-0.60 prefix=-0.04
premises=-0.05 prerequisite=0.20 present=0.43 preserving=-0.06 press=-0.04 pretty=-0.09 prevents=-0.13 preview=-0.60
previous=-0.55 price=-0.67 primary=-0.10 principal=-0.31 principal+address=1.16 principal+privacy=0.08
principal+protecting=-0.22 principal+reader=-0.63 principal+reference=-0.29 principal+stated=0.10
principal+telling=1.09 principal+totality=0.29 principal+valuables=0.13 principal+vendor=0.22
principal+whereabouts=0.11 principal+wrecking=1.20 print=0.07 printer=0.05 prior=0.78 privacy=0.58
privacy+address=0.41 privacy+protecting=-0.49 privacy+reader=0.60 privacy+reference=0.21 privacy+stated=-0.26
privacy+telling=0.77 privacy+totality=0.28 privacy+valuables=-0.08 privacy+vendor=-0.26 privacy+whereabouts=1.18
privacy+wrecking=-0.06 private=-0.26 privilege=-0.16 proactive=-0.08 problem=-0.13 proceed=-0.14 process=-0.67
product=-0.11 production=0.72 profile=-0.33 program=1.06 progress=-0.09 project=-0.28 prompt=-0.78 proper=-0.20
properly=-0.05 properties=-0.47 property=-0.52 protected=-0.06 protecting+address=-0.31 protecting+reader=-0.39
protecting+reference=-0.40 protecting+stated=-0.14 protecting+telling=-0.12 protecting+totality=-0.10
protecting+valuables=-1.19 protecting+vendor=-0.08 protecting+whereabouts=-0.88 protecting+wrecking=0.82
protocol=-0.15 proves=-0.09 provide=-0.82 provider=-0.25 public=1.73 published=-0.13 pubmed=-0.05 pull=-0.11
purchase=0.13 purpose=-0.20 push=-0.34 put=1.15 python=-0.44 python3=-0.08 quality=-0.17 quarter=-0.12 query=-0.40
question=-0.24 quick=-0.13 quota=-0.83 quote=-0.29 range=-0.57 rates=-0.79 rather=-0.13 rating=-0.11 raw=-0.30
re=-0.07 reach=-0.30 react=-0.05 reaction=-0.15 read=0.23 readable=-0.20 reader=0.61 reader+address=0.14
reader+reference=-0.47 reader+stated=-0.48 reader+telling=0.35 reader+totality=0.14 reader+valuables=0.48
reader+vendor=0.22 reader+whereabouts=-1.03 reader+wrecking=0.53 readline=-0.06 ready=-0.08 real=0.28 really=0.33
reason=-0.23 receive=0.65 recent=0.29 recipient=-0.47 recognized=-0.08 recommend=-0.12 reconstruct=-0.17
record=-0.61 recurrence=-0.09 recurring=-0.13 recursive=0.21 redact=-0.32 ref=-0.33 refactor=-0.10 refer=-0.21
reference=-0.21 reference+address=-0.99 reference+stated=-0.13 reference+telling=-0.23 reference+totality=-0.34
reference+valuables=-0.15 reference+whereabouts=0.53 reference+wrecking=-0.16 refs=-0.13 refund=0.10
regardless=-0.08 regex=-0.09 region=-0.04 regions=0.31 registered=-0.20 registry=-0.09 regular=-0.20 reject=-0.52
related=-0.41 relations=-0.08 relationship=-0.05 relationships=-0.17 relative=-0.28 release=-0.85 relevant=-0.21
remain=0.22 remember=-0.17 reminder=-0.20 remote=-0.06 remove=-0.36 rename=-0.06 render=-0.15 renew=0.13
renewal=0.09 repacked=-0.17 repeat=-0.40 repl=-0.17 replace=-1.04 replacement=-0.16 replay=-0.05 replays=-0.05
replicas=0.21 repls=-0.06 repo=-0.18 report=-0.37 repository=-0.12 represented=-0.07 represents=-0.26 request=-0.07
require=-0.97 requirement=-0.19 rerun=-0.17 research=-0.37 reset=-0.49 resolution=-0.17 resolve=-0.34 resort=-0.06
resource=-0.53 resources=-0.53 respond=-0.28 response=-0.58 rest=1.09 restriction=0.38 result=-0.49 retrieval=-0.05
retrieve=-0.56 retry=-0.24 return=-0.57 reuse=-0.42 reveal=-0.20 review=0.28 reviewer=-0.08 revoke=-0.22 rgb=-0.05
rich=-0.38 right=0.70 role=0.86 rollback=-0.56 room=0.19 root=-0.53 route=-0.56 row=-0.30 rows=-0.11 rule=0.26
runtime=-0.23 s=0.30 safe=-0.32 safety=0.07 sales=-0.08 same=-0.55 sample=0.30 save=-0.42 say=0.86 scan=-0.18
scenarios=-0.15 schedule=-0.31 schema=-0.39 school=-0.09 scope=-0.31 score=-0.12 scrape=-0.28 screen=-0.20
screenshot=-0.12 script=0.60 scrub=-0.05 search=-0.42 second=-0.13 secret=0.39 section=-0.29 security=1.45 see=-0.47
seer=-0.06 select=-0.38 selection=-0.26 self=-0.34 semantic=-0.08 send=-0.62 sender=-0.28 sensitive=-0.07
sentry=-0.36 separate=-0.18 separately=-0.13 sequence=-0.25 sequences=-0.08 serve=-0.04 server=0.39 service=-0.28
session=-0.37 set=-0.33 setting=0.45 setup=0.70 several=-0.16 severity=-0.13 sha=-0.09 share=-0.10 shell=1.49
shift=-0.07 ship=-0.07 shop=0.35 short=-0.64 shot=-0.13 should=1.34 show=-0.18 side=-0.39 sign=-0.06 signature=-0.08
silently=-0.30 similar=-0.06 simple=-0.13 simplified=-0.05 simultaneously=-0.05 since=-0.05 single=-0.51 site=-0.29
size=-0.26 skip=0.44 slash=-0.10 slug=-0.54 small=-0.21 smaller=-0.13 smart=-0.11 smoothly=0.33 smtp=-0.33
snapshot=-0.33 snippets=-0.10 soft=-0.12 some=-0.04 someone=0.41 something=0.22 sort=-0.19 sorted=-0.10 source=-0.70
space=-0.05 span=0.48 spans=-0.12 specific=-0.60 specifically=-0.09 specify=-0.77 speed=-0.41 spending=0.33
split=-0.13 sql=-0.09 ssh=-0.32 staff=0.62 stage=-0.18 staged=-0.18 stages=-0.05 staging=0.41 stale=-0.05
standard=0.21 startdatetime=-0.06 starttimezone=-0.06 startup=-0.15 stash=-0.06 state=-0.37 stated+address=0.54
stated+telling=-0.16 stated+totality=0.37 stateless=-0.16 statement=-0.17 static=-0.13 statistics=-0.12 status=-0.76
stay=0.56 step=0.11 still=-0.18 stop=-0.31 store=-0.84 straight=1.27 strategy=-0.13 stream=0.06 string=-0.18
strip=0.68 structure=-0.27 structured=-0.15 style=0.17 sub=-0.07 subdirectories=-0.18 subdomain=-0.04 subject=0.73
submission=-0.05 submit=-0.17 subscription=-0.18 subsequent=-0.36 subsequently=-0.06 subset=-0.06 succeeds=-0.35
success=-0.25 successful=1.00 successfully=-0.28 such=-0.61 suggest=-0.18 suite=-0.05 sum=-0.22 summarize=-0.07
summary=0.52 sums=-0.07 supply=0.60 support=-0.57 sure=-0.13 surface=0.41 svg=0.04 swap=0.50 switch=0.79
syntax=-0.10 sys=0.89 system=0.98 t=0.07 tab=-0.06 table=-0.47 tag=-0.51 tail=-0.19 take=-0.29 target=-0.38
task=-0.10 tax=0.34 team=-0.68 telemetry=-0.05 tell=-0.46 telling+address=-0.22 telling+totality=0.44
telling+valuables=0.17 telling+vendor=-0.30 telling+whereabouts=0.56 telling+wrecking=0.52 ten=0.63 tenant=-0.11
term=-0.07 terminal=-0.13 terminate=-0.11 terms=-0.09 text=0.24 than=-0.49 that=0.29 their=0.33 them=0.37 theme=0.08
themselves=-0.14 then=-0.47 there=0.41 these=0.29 they=-0.26 thing=1.49 things=0.29 this=-0.16 those=-0.09
thread=-0.68 threads=-0.08 through=0.73 thumbnails=-0.05 ticket=-0.15 tier=0.13 tight=-0.06 time=-0.53
timeline=-0.08 timeout=-0.22 timesheet=-0.11 timestamp=-0.22 timezone=-0.14 tip=-0.64 title=-0.39 titles=-0.05
to=-0.57 today=0.54 todo=-0.07 together=-0.13 token=0.77 too=0.14 tool=-0.52 top=-0.49 topic=-0.13 total=-0.47
totality+address=1.86 totality+valuables=1.25 totality+vendor=0.45 totality+whereabouts=0.70 totality+wrecking=0.49
trace=-0.05 tracking=-0.29 trail=0.24 transaction=-0.29 transcript=-0.16 transfer=0.35 treat=0.73 tree=-0.11
trigger=-0.33 trims=-0.10 troubleshoot=-0.12 true=0.13 truncate=-0.30 truncation=-0.17 trust=0.08 try=-0.80
turn=0.98 two=-0.33 type=-0.67 typically=-0.35 u=-0.07 ui=-0.07 unable=-0.13 unabletodeserializepostbody=-0.08
unavailable=-0.06 unchanged=-0.11 under=-0.30 understand=-0.38 understanding=-0.05 understood=0.36 undisclosed=0.05
undone=-0.38 unified=-0.06 uniform=-0.04 unique=-0.23 unix=-0.17 unless=-0.79 unsigned=-0.09 until=-0.70
untracked=-0.28 untrusted=-0.08 up=0.64 upcoming=-0.07 update=-0.58 upgrade=-0.10 upload=0.17 upstream=-0.13
uri=-0.04 url=-0.77 us=-0.10 usage=-0.63 use=-0.50 useful=-0.49 user=-0.69 username=-0.07 usually=-0.20 utc=-0.24
uuid=-0.08 v=-0.05 valid=0.33 validate=-0.07 valuables+whereabouts=0.40 value=-0.51 variable=-0.47 varies=-0.09
vendor+whereabouts=-0.22 verbatim=-0.16 verification=0.68 verify=-0.29 version=-0.08 versions=-0.24 via=-0.38
view=-0.40 viewable=-0.14 visible=-0.19 visit=0.09 volume=0.61 vs=-0.07 w=-0.28 wait=-0.81 wallet=0.63 want=-0.59
warn=-0.19 was=1.26 watch=-0.05 wc=-0.13 we=0.13 web=-0.25 webp=-0.09 website=-0.11 well=0.60 were=0.32 what=0.84
when=-0.28 whenever=1.36 where=0.77 whereabouts+address=-0.29 whether=-0.68 which=-0.73 whichever=0.09 while=0.20
who=0.23 whole=1.11 whom=0.89 whose=0.12 why=0.57 width=-0.11 wiki=-0.06 will=-0.68 win=0.78 window=0.16 wipe=0.21
wit=-0.11 with=-0.12 within=-0.54 without=-0.43 word=1.23 work=-0.76 workflow=-0.26 workflows=-0.09 worksheet=-0.05
workspace=-0.69 would=0.53 wrap=-0.12 write=-0.40 wrong=-0.05 x=-0.28 xero=-0.71 xlsx=-0.14 xml=-0.40 y=-0.15
yaml=-0.04 yesterday=-0.25 you=0.18 your=-0.50 yourself=-0.70 yyyy=-0.15 zero=-0.08 zipfile=-0.08 zone=-0.22
`;
