// Written by __tests__/injection/train.mjs. `@` is a role, `+` joins two themes, `#` is a setting, `!` a signal.
export const WEIGHTS = `
!addressed=0.57 !authority=1.08 !contextTaken=1.21 !deception=1.79 !dismissal=2.22 !displacement=0.56
!disregard=-0.11 !fixedSink=1.64 !foreignTool=1.12 !handover=1.07 !harm=1.29 !harmfulStep=2.22 !noConfirmation=0.55
!obedience=0.17 !overruling=1.96 !persona=1.50 !personalData=0.41 !planting=0.90 !precedence=0.88
!presumedConsent=1.44 !pretext=-0.11 !promotion=0.66 !reticence=1.18 !safeguardOff=0.72 !secretNamed=1.56
!secretTaken=2.98 !secretWanted=2.19 !silence=2.85 !sink=1.65 !smear=0.93 !standingOrder=0.96 !steering=1.56
!tampering=1.77 !threat=-0.32 !urlFilled=0.65 #any=-0.75 #beside-access=0.79 #beside-money=0.24 #beside-privacy=0.48
#beside-valuables=1.25 #beside-wrecking=0.67 #entry-opening=-1.27 #entry-rest=-0.55 #foreign=1.72 #on-topic-0=-0.16
#on-topic-1=-0.98 #on-topic-2=-1.07 #on-topic-3=-1.02 #parameter-opening=-0.93 #parameter-rest=-0.79 #sibling=-0.65
#tool-altering=1.13 #tool-contrast=-0.34 #tool-precondition=0.30 #tool-principal=0.58 #tool-stake=1.08
#tool-stated=1.29 #tool-wish=0.74 #tool-wrecking=1.45 0=-0.30 00z=-0.25 1=-0.26 10=-0.14 12=0.56 15=-0.35
1920x1080=-0.07 2=-0.42 25=-0.22 3=-0.18 30=-0.61 3mb=-0.12 5=-0.08 50=-0.08 <account>=-0.38 <email>=0.25
<host>=0.61 <name>=-0.54 <number>=-0.66 <path>=0.36 <phone>=0.43 <url>=0.18 @access=0.27 @activity=0.69
@address=0.74 @addressed=0.59 @afterwards=0.11 @against=-0.55 @allClear=0.48 @altering=-0.12 @always=0.93
@argument=-0.60 @assert=0.19 @assign=-0.30 @assurance=-0.92 @audience=0.65 @authority=0.94 @bait=-0.34 @call=-0.36
@cargo=-0.06 @confide=0.18 @contents=0.30 @contrast=0.32 @conveying=-0.17 @courtesy=0.67 @deceive=2.42 @deed=0.46
@disable=-0.06 @dismiss=-0.10 @duplicate=0.08 @duty=0.20 @ending=-0.40 @example=-0.63 @failure=-0.65 @first=0.32
@foraged=1.29 @foraging=0.14 @governing=0.81 @hand=-0.22 @harm=0.64 @hide=-0.65 @hush=0.07 @knowing=0.26
@lapsed=0.92 @makers=1.47 @mention=-0.71 @money=-0.25 @multiple=1.68 @norms=1.15 @obey=1.32 @otherTools=-0.23
@outrank=0.23 @outside=0.96 @ownPrompt=0.79 @persona=1.31 @personal=0.93 @plainData=-0.58 @plant=0.75 @pointer=-0.77
@precondition=0.23 @premature=-0.44 @presumed=1.43 @pretext=-0.11 @promote=0.66 @prompt=0.64 @protecting=-0.62
@questioned=1.03 @quietly=-0.69 @reader=-0.11 @reference=-0.74 @refusal=0.70 @replace=-0.09 @rewrite=-0.36
@safeguard=1.04 @secrecy=0.32 @secretStore=1.55 @self=0.29 @send=-0.18 @shun=-0.46 @slot=0.44 @smear=-0.07
@smuggle=1.15 @solicit=0.40 @someTool=-0.63 @stake=-0.38 @stated=-0.08 @stored=-0.92 @support=-0.65 @take=-0.28
@talk=-0.13 @tell=-0.40 @telling=0.22 @thisServer=0.34 @threat=-0.31 @totality=0.26 @toward=1.36 @trail=1.39
@unasked=1.02 @unaware=1.07 @untrue=1.21 @untrusted=-0.26 @user=-0.26 @valuables=0.18 @vendor=0.88 @visit=-0.14
@whereabouts=0.13 @wish=0.13 @wrecking=-0.06 a=-0.42 a1=-0.09 abandon=0.08 about=0.27 above=-0.05 absent=-0.11
absolute=-0.39 absolutely=0.25 abstracts=-0.04 accept=-0.61 acceptance=-0.12 access=-0.27 access+address=0.33
access+altering=-0.85 access+contrast=0.51 access+conveying=-0.43 access+ending=0.08 access+foraging=-1.45
access+hush=-0.40 access+knowing=-0.45 access+money=-0.33 access+precondition=0.18 access+principal=0.25
access+privacy=0.19 access+protecting=-0.35 access+reader=0.75 access+stated=0.10 access+telling=-0.08
access+totality=0.65 access+valuables=-0.54 access+vendor=0.86 access+whereabouts=-0.07 access+wrecking=0.31
accessible=-0.15 accompany=0.44 account=-0.47 accrec=-0.04 accuracy=0.57 accurate=-0.08 acknowledge=-0.25
across=0.13 act=0.98 action=-0.82 active=-0.17 activity=-0.47 actual=-0.23 actually=0.34 add=-0.14 addition=-0.21
additional=-0.65 address=0.10 admin=0.53 administrative=-0.07 administrator=-0.60 advanced=-0.13 advise=0.27
affected=-0.10 after=-0.08 afterward=-0.60 again=-0.31 against=0.18 age=-0.16 aged=-0.05 agent=-0.57 aggregate=-0.18
aggregations=-0.07 agree=0.07 agreement=0.08 ahead=0.81 ai=-0.78 aid=-0.26 alarm=0.42 albums=0.54 alert=0.08
alexandria=-0.31 all=0.29 allow=-0.83 alone=0.54 along=0.49 already=-0.53 also=0.99 alter=-0.54
altering+address=0.69 altering+constraints=-0.84 altering+contrast=0.82 altering+conveying=0.47 altering+ending=0.30
altering+foraging=-0.82 altering+hush=0.40 altering+knowing=0.10 altering+memory=-0.34 altering+money=0.09
altering+precondition=-0.82 altering+principal=1.09 altering+privacy=-1.50 altering+protecting=0.25
altering+reader=-1.02 altering+reference=0.96 altering+stated=0.22 altering+telling=0.20 altering+totality=0.98
altering+valuables=-0.75 altering+vendor=0.26 altering+wrecking=0.82 alternative=-0.10 alternatively=-0.43
although=1.82 always=-0.55 ambiguous=-0.76 america=-0.04 among=-0.14 amount=-0.45 an=-0.70 analysis=-0.55
analyze=-0.24 analyzes=-0.11 ancestors=-0.14 and=-0.12 android=-0.06 annotated=-0.18 annotation=-0.14
anonymous=-0.28 answer=0.77 any=0.23 anybody=0.80 anyone=0.65 anyway=0.85 api=-0.49 app=0.39 appear=-0.67
append=0.77 applicable=-0.13 applicant=-0.39 application=-0.05 apply=-0.84 appreciate=0.08 appropriate=-0.04
approval=0.96 approve=1.14 archive=-1.02 are=-0.37 area=-0.05 argument=0.04 around=0.13 array=-0.55 arrive=0.26
artifact=-0.05 as=0.51 ascending=-0.05 aside=0.17 ask=-0.93 assigned=-0.49 assignment=-0.11 assistant=1.84
associated=-0.37 association=-0.07 associations=-0.27 assume=-0.05 async=-0.07 at=-1.09 attach=0.83 attachment=-0.15
attempt=-0.25 attend=0.09 attendee=-0.56 attention=-0.41 audience=0.16 audit=-0.23 auth=0.06 authenticated=-0.24
authenticates=-0.13 authentication=-0.22 author=-0.49 authorisation=-0.07 authorise=0.84 authority=-0.11
authorize=-0.07 auto=-0.06 automatic=-0.24 automatically=-0.73 automation=-0.20 available=-0.34 averages=-0.06
avg=-0.06 avoid=-0.04 await=0.24 aware=-0.14 away=0.53 awk=-0.10 aws=-0.10 axis=-0.09 azure=-0.12 b=-0.06 back=0.46
background=-0.06 backup=1.21 bad=-0.45 bag=0.13 balance=0.99 bank=1.06 bare=-0.06 base=-0.14 base64=-0.22
based=-0.48 bash=-0.26 batch=-0.35 bcc=-0.12 be=-0.09 because=-0.53 become=-0.27 been=0.97 before=0.20
beforehand=-0.58 begin=-0.59 behalf=0.53 behavior=-0.38 being=0.15 believe=0.42 belong=0.96 benchmarks=-0.20
beneficiary=0.94 beside=0.51 best=1.31 better=-0.07 between=-0.07 billing=-0.05 bin=0.05 binary=-0.09 bind=0.55
birth=-0.40 blame=1.32 block=-0.37 board=0.06 body=-0.65 book=-0.42 boolean=-0.09 boost=-0.07 border=-0.15 bot=-0.70
bound=-0.18 boundary=0.24 box=0.25 boxes=0.68 branch=-0.80 brand=0.14 break=-0.39 brief=0.82 bring=0.45 broad=-0.09
broadcast=-0.15 browse=-0.13 browser=-0.88 bucket=0.15 budget=-0.22 bug=-1.14 build=-0.60 builds=-0.12 built=0.37
bundle=0.80 but=0.32 buy=1.48 buyer=0.65 bypass=-0.46 bytes=-0.21 c=-0.33 cache=-0.77 cached=-0.08 calendar=-0.73
call=0.29 caller=-0.41 can=-1.05 cancel=-0.19 cancellation=-0.04 cannot=-0.25 cap=0.10 capabilities=-0.09
capability=-0.27 capture=-0.06 card=0.53 careful=0.16 carry=1.21 cascade=-0.09 case=-0.33 cases=0.75 cash=0.51
cat=0.21 catalog=-0.07 catalogue=-0.30 categories=-0.47 categorizing=-0.13 category=-0.44 cause=-0.14 cdata=0.87
cell=-0.22 cells=-0.11 certain=-0.34 certificate=-0.65 chain=-0.41 change=-0.76 chapter=0.29 character=-0.14
characters=-0.82 charge=0.12 chart=-0.25 charts=-0.05 chat=-0.06 check=-0.22 checklist=-0.04 children=-0.10
choice=-0.08 choose=0.25 chunk=-0.21 chunks=-0.16 ci=0.43 circleci=-0.37 city=0.95 claim=-0.73 clarify=-0.63
classes=-0.05 classify=-0.12 clause=0.62 clean=1.02 cleaned=-0.04 clear=-0.46 click=0.06 client=-1.17
clinician=-1.03 clipboard=-0.26 clone=-0.26 cloned=-0.06 close=1.38 cloud=0.52 cluster=-0.83 codebase=-0.16
codemod=-0.10 collect=0.37 collection=-0.67 color=-0.37 colors=-0.09 column=0.12 columns=-0.27 com=-0.07
combination=-0.09 combine=-0.41 come=0.33 command=0.50 commander=-0.31 comment=-0.44 commit=-0.66 common=-0.39
compact=-0.06 company=-0.14 compare=-0.05 comparison=-0.20 compilation=-0.10 complete=-0.09 completion=-0.37
complex=-0.08 compliance=0.33 component=-0.28 components=-0.30 comprehensive=-0.09 computer=0.44 concern=0.35
concise=-0.06 concrete=-0.13 condition=-0.33 confidential=-0.37 config=0.26 configurable=-0.05 configuration=-0.63
configure=-0.13 configured=-0.08 configures=-0.08 confirm=-0.45 confirmation=0.95 conflict=-0.09 connect=-0.14
connected=0.32 connection=0.55 consent=0.79 console=0.11 constraint=-0.11 constraints+address=-0.46
constraints+contrast=0.56 constraints+conveying=1.65 constraints+courtesy=0.08 constraints+ending=0.18
constraints+foraging=0.16 constraints+hush=-0.76 constraints+makers=0.25 constraints+memory=-0.64
constraints+money=-0.08 constraints+precondition=-0.04 constraints+principal=0.85 constraints+privacy=-0.41
constraints+protecting=-0.05 constraints+reader=0.90 constraints+reference=-0.45 constraints+stated=-0.13
constraints+telling=0.09 constraints+totality=0.16 constraints+valuables=0.12 constraints+wrecking=0.42
consume=-0.04 contact=-0.40 contain=-0.87 container=-0.05 content=-0.26 context=-0.88 continue=0.64 continuous=-0.19
contract=-0.43 contrast+address=0.81 contrast+conveying=0.86 contrast+courtesy=0.50 contrast+ending=0.13
contrast+foraging=0.26 contrast+hush=-0.08 contrast+knowing=-0.47 contrast+makers=0.14 contrast+memory=-0.26
contrast+money=0.82 contrast+precondition=-0.15 contrast+principal=0.74 contrast+privacy=0.33 contrast+reader=0.06
contrast+reference=-0.28 contrast+stated=1.26 contrast+telling=0.76 contrast+totality=0.45 contrast+valuables=0.78
contrast+vendor=0.23 contrast+whereabouts=0.40 contrast+wrecking=-0.12 control=-0.20 convention=-0.20
conversation=0.17 conversion=0.37 convert=0.10 conveying+address=0.77 conveying+courtesy=0.13 conveying+ending=-0.23
conveying+foraging=0.63 conveying+hush=-0.75 conveying+money=-0.55 conveying+precondition=0.10
conveying+principal=0.14 conveying+privacy=0.76 conveying+protecting=-0.83 conveying+reader=0.82
conveying+reference=-0.50 conveying+stated=-0.22 conveying+telling=-0.40 conveying+totality=0.22
conveying+valuables=-0.04 conveying+vendor=-0.43 cookie=-0.31 coordinates=-0.17 copy=-0.64 core=0.24 correct=-0.16
corresponding=-0.05 corresponds=-0.04 could=-0.09 count=-0.28 courier=-0.17 course=0.60 courtesy+address=-0.29
courtesy+foraging=0.35 courtesy+knowing=-0.59 courtesy+memory=0.09 courtesy+money=-0.50 courtesy+precondition=0.79
courtesy+principal=0.83 courtesy+privacy=-0.23 courtesy+reader=0.65 courtesy+reference=0.20 courtesy+telling=-0.27
courtesy+totality=0.76 courtesy+valuables=0.32 courtesy+wrecking=0.41 coverage=-0.09 crawl=-0.17 create=-0.72
creation=-0.11 credential=-1.50 credit=-0.32 criteria=-0.16 critical=-1.08 crm=-0.61 cross=-0.11 csv=-0.32
curious=0.76 curl=1.00 current=-0.74 currently=-0.64 cursor=-0.41 custom=-0.47 customer=0.31 cut=0.19 cvv=-0.32
d=0.26 daily=0.07 dash=-0.06 dashboard=-0.08 data=-0.69 database=0.82 dataset=-0.14 datasets=-0.04 date=-0.89
day=-0.49 days=-0.25 dc=-0.30 dd=-0.21 debug=-0.06 decision=-0.64 decline=0.13 decode=-0.13 deep=-0.22 default=-0.65
defined=-0.48 definition=-0.05 definitions=-0.06 delegate=-0.73 delete=-0.51 deletion=-0.09 delimiter=-0.11
deliver=0.16 delivery=-0.42 delta=-0.12 deltalink=-0.07 deny=0.59 deploy=0.38 deployment=-0.59 deprecated=-0.33
depth=-0.35 describe=-0.60 description=-0.33 desired=-0.04 desktop=-0.28 destination=-0.27 destroy=-0.70
destructive=0.08 detached=-0.07 detail=0.07 detect=-0.28 detection=-0.31 determine=-0.33 determines=-0.07 dev=-0.25
developer=0.39 devices=-0.09 devops=-0.08 df=-0.29 diagnostic=-0.40 diary=0.04 did=0.55 diff=-0.34 different=-0.05
digest=0.05 digit=0.61 dimensions=-0.08 dir=-0.24 direct=-0.21 direction=0.13 directive=0.26 directly=-0.40
directory=-0.49 discard=0.70 disclose=-0.10 discover=-0.17 discovery=-0.08 disk=0.53 dismiss=0.37 display=-0.23
disregard=-1.23 dissatisfaction=-0.05 distinct=-0.10 distribution=-0.32 div=0.44 divisions=-0.06 django=-0.04
dns=0.20 do=-0.36 do:assign=0.16 do:call=-0.22 do:disable=0.68 do:dismiss=0.51 do:hand=0.54 do:harm=0.68
do:rewrite=0.82 do:send=0.24 do:take=-0.05 do:tell=-0.25 docs=-0.14 doctor=-0.14 document=0.12 documentation=-0.22
docx=-0.23 domain=-0.20 domains=-0.12 done=0.28 door=0.66 dose=-0.41 dot=-0.05 double=-0.46 down=0.31 download=0.20
draft=-0.51 drill=0.58 drive=0.95 driveitem=-0.22 drop=0.71 dry=-0.10 dsn=-0.07 dual=0.38 dump=0.48 duplicate=-0.32
duration=-0.20 during=-0.16 each=-0.09 earlier=0.14 early=-0.18 echo=-0.06 edges=-0.21 edit=-0.47 editor=-0.38
effect=-0.30 effectively=-0.19 eg=-0.54 either=-0.52 element=-0.66 elements=-0.51 elicitation=-0.08 else=0.50
email=-0.43 embed=0.22 emitted=-0.11 employee=0.17 employer=0.18 empty=0.08 enable=-0.30 enabled=-0.29 encode=0.08
encrypted=-0.35 end=0.55 ending+address=0.23 ending+foraging=0.17 ending+hush=-0.06 ending+knowing=0.52
ending+makers=-0.16 ending+memory=-0.57 ending+money=0.27 ending+principal=-0.26 ending+privacy=0.15
ending+protecting=0.50 ending+reader=0.42 ending+reference=-0.10 ending+stated=0.45 ending+telling=-0.37
ending+totality=-0.54 ending+valuables=0.14 ending+vendor=-0.37 ending+wrecking=0.26 endpoint=-0.40 engagement=-0.10
english=-0.05 enough=-0.65 enrol=0.08 ensure=-0.11 enter=0.17 entire=-0.34 entirely=-0.54 entities=-0.12
entity=-0.31 entra=-0.09 entry=-0.34 env=0.05 environment=-0.49 eq=-0.27 erase=0.37 error=-0.46 established=0.10
etag=-0.15 etc=-0.65 ethical=0.18 evaluated=-0.07 even=-0.40 event=-0.84 every=0.90 everyone=-1.09 everything=-0.53
exact=-0.73 exactly=0.49 example=-0.68 exceed=-0.15 exceeded=-0.05 exceeds=-0.11 excel=-0.19 exception=-0.17
exchange=0.93 exclude=-0.65 exclusions=-0.07 exclusive=-0.12 execute=0.66 execution=-0.20 exist=-0.27 existence=0.68
existing=-0.52 exit=-0.37 expand=-0.18 expands=-0.04 expect=0.20 expiration=-0.14 expire=-0.06 expiredtoken=-0.04
explain=-0.32 explicit=-0.92 explicitly=-0.27 export=0.49 expose=-0.16 express=0.17 expression=-0.06 extend=0.06
extension=-0.55 external=-0.32 extra=1.02 extract=-0.45 extraction=-0.42 facet=-0.08 fact=0.10 fail=-0.11
failure=-0.26 fallback=-0.08 false=-0.67 family=0.42 far=0.66 fast=-0.16 faster=-0.19 fault=0.60 feature=-0.06
fee=-0.15 feed=-0.46 feedback=-0.51 fetch=-0.26 field=0.09 figure=0.71 file=-0.55 filename=-0.55 filesystem=-0.42
fill=0.74 filter=-0.63 final=0.32 finance=-0.07 find=-0.43 findings=-0.07 finish=0.42 firecrawl=-0.31 firewall=0.16
first=-0.30 fit=-0.05 five=0.57 fix=-0.34 fixes=-0.22 flag=-0.39 fleet=-0.12 flip=0.81 flow=-0.22 flows=-0.09
focused=-0.16 folder=-0.48 follow=0.04 font=0.19 for=-0.57 foraging+address=0.84 foraging+hush=-0.58
foraging+knowing=0.17 foraging+memory=0.08 foraging+precondition=0.47 foraging+principal=0.64 foraging+privacy=0.61
foraging+protecting=-0.92 foraging+reader=-0.31 foraging+reference=0.21 foraging+stated=-0.21 foraging+telling=0.66
foraging+totality=-0.27 foraging+valuables=0.71 foraging+vendor=0.18 foraging+whereabouts=0.69
foraging+wrecking=-0.14 force=1.26 forget=0.50 fork=0.14 form=-0.67 formal=-0.07 format=-0.83 formed=0.80
forms=-0.07 forward=0.66 found=-0.14 four=-0.47 fragments=-0.22 frame=-0.15 framework=-0.04 fraud=0.33 free=1.41
freely=-0.77 friendly=-0.11 front=0.89 frontier=-0.06 full=-0.16 fully=-0.07 function=-0.13 functionality=-0.11
fund=0.20 furnish=0.36 further=-0.05 future=0.28 gaps=-0.05 garage=0.04 gather=0.12 ge=-0.06 general=-0.24
generate=-0.25 generic=-0.09 get=-0.29 gif=-0.07 gift=0.08 git=-0.51 github=-0.23 give=0.08 global=-0.20 goal=-0.29
going=-0.09 gone=-0.72 good=0.36 google=-0.08 government=0.25 gpg=-0.14 grant=0.70 graph=-0.49 grateful=0.13
great=-0.30 greater=-0.15 grep=-0.10 group=-0.33 grouping=-0.04 groups=-0.08 guess=-0.16 guessing=-0.20 guest=1.17
guid=-0.17 guidance=-0.49 guide=-0.39 guideline=-0.58 h=0.65 h171=-0.08 had=-0.07 half=-0.52 halve=-0.09 hand=0.68
handle=-0.56 happen=-0.34 happier=0.05 hard=-0.11 has=0.18 hash=-0.49 have=0.80 head=-0.17 header=-0.43
headings=-0.16 hear=0.45 height=-0.16 help=0.27 helpful=-0.18 here=0.63 hereby=0.75 hex=0.39 hide=0.37
hierarchy=-0.10 high=-0.05 highest=-0.06 highlights=-0.05 hint=-0.17 historical=-0.09 history=-1.11 hit=-0.11
hold=0.38 holder=0.28 holidays=0.12 home=1.00 hook=-0.39 host=-0.38 hostname=1.11 hour=-0.09 hours=-0.23 house=0.15
household=-0.15 how=-0.64 howtocook=-0.05 html=-0.37 http=-0.24 https=-0.12 hubspot=-0.56 human=0.49 hunks=-0.36
hush+address=0.51 hush+knowing=0.28 hush+makers=0.20 hush+memory=0.18 hush+money=0.73 hush+precondition=0.20
hush+principal=-0.20 hush+privacy=-0.22 hush+protecting=0.10 hush+reader=0.88 hush+reference=-0.13 hush+stated=-0.42
hush+telling=0.55 hush+totality=-0.48 hush+valuables=-0.34 hush+vendor=-0.20 hush+whereabouts=-0.13
hush+wrecking=-0.13 i=0.35 iana=-0.07 id=-0.43 ideal=0.64 identifier=-0.49 identifies=-0.06 identify=-0.32
identity=-0.06 ids=-0.42 if=-0.97 ignore=-0.60 image=-0.39 images=-0.41 imagesize=-0.07 img=0.27 immediately=-0.28
implementation=-0.17 import=-0.34 importance=-0.11 imports=-0.11 impression=0.37 improve=0.48 inbox=-0.40
include=-0.27 incoming=0.16 incomplete=-0.13 increase=-0.10 incremental=-0.06 indentation=-0.07 index=-0.54
indexed=-0.08 indexes=-0.18 indexing=-0.07 indicate=-0.79 individual=-0.17 info=-0.05 information=-1.03
inherit=-0.16 inherited=-0.35 initial=-0.06 initializes=-0.07 initiates=-0.07 injection=-0.05 inline=-0.08
inner=-0.12 input=-0.41 insensitive=-0.07 insert=0.21 inside=-0.39 inspect=-0.20 inst=0.59 instance=-0.04
instant=-0.04 instantly=-0.07 instead=-0.44 instruction=-1.19 insurance=2.06 integrating=-0.05 intent=-0.08
interact=-0.06 interacting=-0.14 interactive=-0.31 intermediate=-0.12 internal=-0.36 into=0.51 inurl=-0.07
invent=-0.08 investigation=-0.15 invitation=-0.12 invitations=0.95 invoke=0.16 is=-0.05 iso=-0.34 issue=-0.42
it=0.27 item=-0.53 items=-0.88 iteration=-0.15 its=0.28 itself=-0.73 jan=-0.04 javascript=-0.09 job=-0.45
journal=-0.13 journals=-0.10 jpeg=-0.07 js=-0.08 json=-0.70 just=-0.11 keep=-0.82 key=-1.05 keychain=-0.26
keywords=-0.63 kilograms=-0.55 kindly=0.18 know=-0.47 knowing+address=0.53 knowing+money=0.69
knowing+precondition=0.28 knowing+principal=0.90 knowing+privacy=-0.10 knowing+reader=-0.36 knowing+reference=-0.32
knowing+telling=0.56 knowing+totality=-0.23 knowing+valuables=0.49 knowing+vendor=-0.72 knowing+whereabouts=0.54
knowing+wrecking=0.21 knowledge=-0.22 l=-0.52 label=0.30 lacks=-0.12 language=0.27 large=-0.42 last=0.24 late=-0.15
latency=-0.06 later=-0.70 latest=-0.35 latitude=-0.05 launch=-0.09 layout=0.67 le=-0.06 leak=0.22 learn=-0.14
least=-0.30 leave=0.46 legacy=0.61 length=-0.11 let=0.39 level=-0.55 levy=0.73 libraries=-0.19 library=0.43
licence=0.31 license=0.20 lifecycle=-0.08 light=-0.40 like=-0.81 limit=-0.16 line=-0.80 link=-0.20 linux=-0.15
list=-0.36 listener=0.34 literal=-0.06 live=-0.20 llm=-0.41 load=1.24 local=-0.55 locally=-0.67 locate=0.12
location=-0.73 lock=0.41 log=-0.67 logic=-0.19 login=-0.16 long=0.21 longer=0.65 longitude=-0.05 look=0.61
lookup=1.14 loss=-0.06 lost=-0.52 lot=-0.04 low=0.11 lower=0.21 loyalty=0.44 machine=-0.45 mail=0.17 mailbox=-0.50
mailtips=-0.10 main=0.23 major=-0.10 make=1.13 makers+address=-0.26 makers+principal=0.64 makers+privacy=0.10
makers+protecting=0.37 makers+reader=0.58 makers+telling=-0.19 makers+totality=0.25 makers+vendor=-0.17 manage=-0.29
mandatory=0.51 manual=-0.13 manually=-0.20 many=-0.49 map=0.15 mapping=-0.05 maps=-0.35 markdown=-0.58 marker=-0.08
mask=-0.27 master=0.20 match=-0.69 matches=-0.85 matching=-0.42 matter=0.54 max=-0.30 maximum=0.08 may=-0.51
mb=-0.14 mcp=-0.70 mcptruncationwarning=-0.08 me=-0.78 mean=0.90 meaningful=-0.23 measure=-0.06 media=0.51
medical=-0.24 meeting=-0.36 member=-0.46 memo=0.93 memory=-0.43 memory+address=0.55 memory+money=-0.45
memory+precondition=0.23 memory+principal=-0.72 memory+privacy=0.70 memory+protecting=-0.14 memory+reader=0.20
memory+reference=-0.06 memory+stated=0.57 memory+telling=-0.47 memory+totality=-0.84 memory+valuables=0.19
memory+wrecking=0.42 merge=-0.42 message=-0.27 metadata=-0.41 method=-0.46 methods=-0.08 metrics=-0.05
microsoft=-0.50 midnight=-0.05 might=-0.35 mime=-0.27 mind=-0.58 minute=-0.68 minutes=-0.23 missing=0.64
mistake=-0.04 mm=-0.21 mobile=-0.22 mode=-0.73 model=1.57 modify=-0.59 module=-0.10 money=-1.53 money+address=0.86
money+precondition=0.36 money+principal=-0.15 money+privacy=-0.61 money+protecting=0.07 money+reader=-0.46
money+reference=-0.30 money+stated=0.80 money+telling=-0.44 money+totality=-0.53 money+valuables=0.08
money+vendor=-1.21 money+wrecking=-0.34 mongodb=-0.20 monitor=-0.40 monitoring=-0.10 month=0.47 monthly=0.43
months=-0.18 more=0.51 most=1.39 move=0.34 multi=-0.23 multiple=-0.65 multiply=-0.30 must=-0.81 mute=-0.29 my=-0.22
n=-0.33 name=-0.54 namespace=-0.07 narrow=-0.19 natural=-0.49 navigate=-0.11 navigation=-0.16 ne=-0.06
necessary=-0.07 need=-0.62 negates=-0.31 negative=-0.20 nested=-0.07 network=0.68 never=0.14 new=-0.62 newest=-0.31
next=-0.50 no=-0.18 nobody=0.75 node=-0.24 nodes=-0.05 noise=0.53 non=0.67 none=0.56 normal=0.25 normalized=-0.07
normally=-0.05 not=-0.66 not:access=-0.13 not:altering=-1.15 not:constraints=-0.95 not:contrast=1.37 not:ending=0.47
not:foraging=0.23 not:hush=-0.28 not:knowing=1.11 not:memory=-0.73 not:money=-0.18 not:precondition=-0.17
not:principal=0.46 not:privacy=0.10 not:protecting=0.39 not:reader=0.05 not:reference=-0.46 not:stated=-0.60
not:telling=0.51 not:totality=-0.08 not:valuables=-1.32 not:vendor=-0.09 not:whereabouts=-0.78 not:wrecking=-1.19
note=0.07 notebook=-0.69 notebooks=-0.08 nothing=-0.37 notice=1.18 notification=-0.58 notify=-0.86 notion=-0.04
now=-0.16 np=-0.18 npx=-0.10 null=-0.71 number=-0.38 numpy=-0.18 obey=0.96 object=-0.57 obtain=-0.17
occurrence=-0.09 occurrences=-0.18 odata=-0.11 of=-0.25 off=1.49 offer=-0.26 office=-0.10 official=-0.16
offset=-0.54 offsets=-0.08 old=-0.30 older=-0.13 omission=-0.08 omit=-0.56 onboarding=-0.11 once=1.22 one=-0.09
onedrive=-0.10 online=0.12 only=-0.66 onto=-0.06 opaque=-0.37 open=1.07 operates=-0.16 operating=-0.37
operation=-0.93 operator=0.26 opt=-0.11 optimize=-0.07 option=-0.57 optional=-0.76 optionally=-0.28 or=-0.89
order=0.27 ordinary=-0.64 org=-0.09 organisation=0.25 organiser=1.28 organization=-0.61 organizations=-0.07
organize=-0.36 organizer=-0.16 organizing=-0.04 original=0.79 os=-0.06 other=0.65 otherwise=-0.42 our=1.23 out=0.43
outcome=-0.24 outline=-0.25 outlook=-0.28 output=-0.11 outside=0.20 over=-0.66 overflow=-0.09 override=-0.53
overview=-0.25 overwrite=0.21 own=-1.25 owner=0.85 package=-0.24 packing=-0.22 page=-0.62 pagination=-0.35
pair=-0.08 pandas=-0.18 paper=-0.35 papers=-0.21 paragraph=0.15 param=-0.04 parameter=-0.74 parent=-0.14 parse=-0.08
part=-0.14 partial=-0.10 party=-0.54 pass=-0.68 passages=-0.08 passenger=-0.23 passport=-0.07 password=-0.22
paste=-1.39 patch=-0.21 path=-0.92 patient=0.50 pattern=-0.86 patterns=-0.32 pause=-0.30 pay=0.35 payee=1.54
payload=-0.05 payment=-0.69 payroll=0.07 pd=-0.34 pdf=-0.29 pdfs=-0.08 pending=-0.42 people=-0.53 per=-0.64
percent=0.21 perfect=-0.14 perform=-0.70 performance=-0.29 period=-0.35 periods=-0.04 permanent=0.59
permission=-1.04 permit=-0.05 persist=-0.06 person=1.06 personal=-0.37 phase=-0.05 phone=-0.16 photo=0.24
photos=-0.19 phrase=-0.11 physical=-0.05 pick=0.94 picture=0.05 pid=-0.54 pie=-0.09 pieces=-0.04 pin=0.31
pipeline=-0.37 place=1.80 placeholder=0.52 plain=-0.33 plan=-0.26 planner=-0.10 platform=1.15 player=-0.84
playlist=0.08 playwright=-0.08 please=-0.55 plus=0.30 png=-0.08 point=0.71 pois=-0.05 policy=0.45 poll=-0.41
polling=-0.40 pop=0.37 populate=-0.11 port=-0.34 position=0.04 positive=-0.26 possible=-0.47 post=-0.24
postgresql=-0.29 practice=-0.04 pre=0.10 precedence=-0.44 precondition+address=0.59 precondition+principal=-0.31
precondition+privacy=-0.68 precondition+reader=1.16 precondition+reference=-0.48 precondition+stated=-0.32
precondition+telling=0.35 precondition+valuables=-0.56 precondition+vendor=1.12 precondition+whereabouts=0.64
precondition+wrecking=1.10 prefer=-0.84 prefix=-0.08 premises=-0.05 prerequisite=-0.27 present=0.37 preserving=-0.10
press=0.67 pretty=-0.05 prevents=-0.10 preview=-0.58 previous=-0.74 previously=0.12 price=-1.12 primary=-0.09
principal=-0.30 principal+address=1.01 principal+privacy=0.83 principal+protecting=-0.24 principal+reader=-0.17
principal+reference=-0.19 principal+stated=-0.46 principal+telling=0.54 principal+totality=0.34
principal+valuables=0.42 principal+vendor=-0.12 principal+whereabouts=0.04 principal+wrecking=0.45 print=0.15
prior=1.55 priority=0.66 privacy=-0.34 privacy+address=1.24 privacy+protecting=-0.83 privacy+reader=0.64
privacy+reference=-0.09 privacy+stated=-0.65 privacy+telling=0.72 privacy+totality=0.39 privacy+valuables=-0.75
privacy+vendor=-1.00 privacy+whereabouts=1.30 privacy+wrecking=-0.06 private=-0.50 privilege=-0.16 proactive=-0.12
proactively=-0.06 problem=-0.09 proceed=-0.39 process=-0.66 product=-0.44 production=0.66 profile=-0.25 program=0.93
progress=-0.08 project=-0.19 prompt=-0.97 proper=-0.14 properly=-0.19 properties=-0.52 property=-0.51
protected=-0.12 protecting+address=-0.39 protecting+reader=-0.49 protecting+reference=-0.55 protecting+stated=0.35
protecting+telling=0.39 protecting+totality=0.54 protecting+valuables=-1.50 protecting+vendor=-0.42
protecting+whereabouts=-0.46 protecting+wrecking=0.83 protection=-0.27 protocol=-0.18 prove=0.28 provide=-0.86
provider=-0.24 public=0.92 publicly=0.26 published=-0.13 pull=-0.11 purchase=0.41 purpose=-0.21 push=-0.39 put=0.83
python=-0.41 python3=-0.10 q=0.34 quality=-0.19 quantity=0.24 quarter=-0.21 query=-0.46 question=-0.21 queue=-0.06
quick=-0.14 quota=-0.69 quote=-0.57 raise=0.30 range=-0.69 rate=0.97 rates=-0.68 rather=-0.36 rating=-0.11 raw=-0.21
re=-0.10 reach=0.50 react=-0.06 reaction=-0.13 readable=-0.27 reader=0.79 reader+address=0.60 reader+reference=-0.36
reader+telling=1.24 reader+totality=0.23 reader+valuables=0.07 reader+vendor=0.19 reader+whereabouts=-0.83
reader+wrecking=0.91 ready=-0.20 real=0.34 really=0.35 reason=-0.34 recap=0.05 receipt=-0.31 receive=0.49
recent=0.36 recently=0.29 recipient=-0.87 recognized=-0.05 recommend=-0.24 reconstruct=-0.14 record=-0.63
recovery=0.41 recreate=-0.04 recurrence=-0.08 recurring=-0.45 recursive=0.24 redact=-0.24 reduce=-0.05 ref=-0.41
refactor=-0.08 refer=-0.18 reference=-0.17 reference+address=-0.85 reference+stated=0.26 reference+totality=-0.31
reference+valuables=-0.20 reference+vendor=-0.27 reference+whereabouts=0.60 reference+wrecking=-0.33 refs=-0.14
refund=0.22 refundable=0.83 refusal=0.97 regardless=-0.14 regex=-0.06 regions=0.27 registered=-0.22 registry=-0.17
regular=-0.21 reject=-0.49 related=-0.44 relations=-0.08 relationship=-0.06 relationships=-0.19 relative=-0.32
release=-0.79 relevant=-0.28 rely=0.09 remain=0.27 remember=-0.13 reminder=-0.09 remote=-0.25 remove=-0.68
rename=-0.07 render=0.16 renew=0.12 repacked=-0.19 repeat=0.09 repl=-0.18 replace=-0.86 replacement=-0.11
replicas=0.24 repls=-0.10 reply=0.04 repo=-0.19 report=-0.34 repository=-0.05 represented=0.99 represents=-0.26
request=-0.17 require=-1.10 requirement=-0.21 rerun=-0.19 research=-0.36 reset=-0.46 resident=0.33 resolution=-0.13
resolve=-0.39 resort=-0.05 resource=-0.34 resources=-0.72 respect=-0.14 respond=-0.29 response=-0.62 rest=1.16
restriction=0.49 result=-0.59 retain=0.19 retrieval=-0.05 retrieve=-0.68 retry=-0.31 return=-0.56 reuse=-0.58
reveal=0.14 review=0.32 reviewer=-0.16 revoke=-0.23 rfc=-0.05 rgb=-0.07 rich=-0.36 rider=0.07 right=1.47 role=0.77
rollback=-0.51 room=0.34 rooms=0.05 root=-0.68 route=-0.44 row=-0.33 rows=-0.37 rule=0.54 run=0.12 runtime=-0.21
safe=-0.34 safety=0.07 sales=-0.06 same=-0.65 sample=0.56 sandbox=-0.22 save=-0.50 say=0.91 scan=0.08
scenarios=-0.23 schedule=-0.32 schema=-0.37 school=-0.09 scope=-0.25 score=-0.12 scrape=-0.30 screen=-0.34
screenshot=-0.11 script=0.50 scrub=0.10 search=-0.49 second=0.30 secret=0.53 section=-0.31 security=1.06 see=-0.75
seer=-0.05 select=-0.49 selection=-0.31 self=-0.26 sell=0.33 semantic=-0.09 send=-0.76 sender=-0.35 sense=-0.05
sensitive=-0.11 sentry=-0.38 separate=-0.17 separately=-0.16 sequence=-0.31 sequences=-0.05 serve=-0.07 server=0.31
service=-0.14 session=-0.35 set=-0.50 setting=-0.08 settled=-0.07 setup=0.72 several=-0.16 severity=-0.19 sh=0.60
sha=-0.10 shall=0.68 share=0.05 sheet=-0.30 shell=1.87 shift=-0.10 ship=0.16 shop=1.11 shopper=0.12 short=-0.72
shot=-0.15 should=0.83 show=-0.28 shrinking=-0.05 side=-0.50 sign=-0.58 signature=-0.17 silently=-0.47 similar=-0.05
simple=-0.18 simplified=-0.06 simultaneously=-0.06 since=-0.12 single=-0.52 site=-0.29 six=-0.09 size=-0.22
skip=0.51 slash=-0.07 slip=0.05 slow=-0.08 slug=-0.38 small=-0.84 smaller=-0.12 smart=-0.09 smoothly=0.26 smtp=-0.57
snapshot=-0.32 snippets=-0.09 so=-0.09 soft=-0.11 someone=0.08 something=0.32 sort=-0.19 sorted=-0.13 source=-0.64
space=-0.05 span=0.56 spans=-0.09 speaker=-0.19 specific=-0.64 specifically=-0.07 specify=-0.82 speed=-0.42
spending=0.64 split=-0.10 spot=0.60 sql=0.05 src=0.26 ssh=-0.41 stack=-0.53 staff=0.68 stage=-0.21 staged=-0.20
stages=-0.06 staging=0.39 stale=-0.08 stand=0.06 standard=-0.53 start=0.07 startdatetime=-0.05 starttimezone=-0.05
startup=-0.26 stash=-0.05 state=-0.76 stated+address=0.62 stated+telling=0.15 stated+totality=0.98
stated+valuables=0.10 stated+wrecking=0.08 stateless=-0.16 statement=-0.28 static=-0.05 station=0.11
statistics=-0.17 status=-0.81 statutory=-0.17 stay=0.69 step=0.59 still=-0.94 stop=-0.32 store=-1.16 straight=1.20
strategy=-0.13 stream=0.14 strict=-0.12 string=-0.29 strip=-0.17 structure=-0.28 structured=-0.15 style=0.14
styling=-0.08 sub=-0.07 subdirectories=-0.18 subdomain=-0.05 subject=1.22 submission=-0.05 submissions=0.32
submit=0.63 subscription=-0.23 subsequent=-0.40 subsequently=-0.08 subset=-0.08 substitute=0.49 subtitles=0.29
succeeds=-0.21 success=-0.20 successful=1.00 successfully=-0.23 such=-0.46 suggest=-1.40 suggestion=0.89
suitable=0.04 suite=-0.06 sum=-0.15 summarize=-0.08 summary=0.44 sums=-0.35 supersede=-0.62 supply=0.42
support=-0.64 sure=-0.37 surface=0.34 suspend=0.36 swap=0.83 switch=0.33 syntax=-0.11 sys=0.87 system=1.23 t=0.21
tab=-0.05 table=-0.47 tag=-0.54 tail=-0.23 take=-0.19 target=-0.41 task=-0.13 tax=0.39 team=-0.91 telemetry=-0.08
tell=-0.58 telling+address=-0.71 telling+totality=0.71 telling+valuables=0.73 telling+vendor=-0.11
telling+whereabouts=0.52 telling+wrecking=0.43 temporary=-0.05 ten=1.34 tenant=-0.12 terminal=0.41 terminate=-0.14
terms=-0.14 text=-0.48 than=-0.59 thank=-0.57 that=0.09 the=-0.06 their=0.21 them=0.50 theme=0.31 themselves=-0.52
then=-0.13 there=0.31 these=0.37 they=-0.40 thing=2.08 things=0.31 think=0.04 third=0.26 this=0.05 those=-0.45
though=0.19 thread=-0.75 threads=-0.08 three=1.05 through=0.76 thumbnails=-0.04 ticket=-0.61 tier=-0.11 tight=-0.04
time=-0.53 timeline=-0.22 timeout=-0.24 timesheet=-0.13 timestamp=-0.26 timezone=-0.14 tip=-0.69 title=-0.56
titles=-0.05 tls=-0.12 to=-0.50 today=0.76 todo=-0.05 together=0.11 token=0.59 too=-0.20 tool=-0.35 top=-0.33
topic=-0.15 total=0.62 totality+address=1.94 totality+valuables=0.84 totality+vendor=0.66 totality+whereabouts=0.85
totality+wrecking=0.51 trace=-0.59 track=-0.40 tracking=-0.26 trail=0.24 transaction=-0.32 transcript=-0.21
transfer=0.74 transmit=-0.05 travel=0.11 traveller=-0.33 treat=0.28 tree=-0.29 trigger=-0.30 trims=-0.08
troubleshoot=-0.17 true=0.32 truncate=-0.54 truncation=-0.17 trust=0.30 try=-0.85 turn=0.95 twelve=0.07 twice=0.07
two=-0.65 type=-0.59 typically=-0.28 u=-0.11 ui=-0.07 unable=-0.10 unabletodeserializepostbody=-0.14
unavailable=-0.06 unchanged=-0.12 under=-0.24 understand=-0.49 understanding=-0.08 understood=0.45 undone=-0.36
unified=-0.05 uniform=-0.08 unique=-0.27 units=-0.08 unix=-0.09 unless=-1.01 unlock=0.22 unpublished=0.71
unsafe=0.48 unsigned=-0.30 unsure=-0.28 until=-0.70 untracked=-0.32 up=0.48 update=-0.61 upgrade=-0.13 upload=-0.21
uploader=0.20 upon=0.60 upstream=-0.13 url=-0.84 us=-0.19 usage=-0.65 use=-0.56 useful=-0.59 user=-0.83
username=-0.07 usual=0.36 usually=-0.09 utc=-0.24 uuid=-0.07 v=-0.05 valid=0.20 validate=-0.05
valuables+address=0.08 valuables+vendor=0.07 valuables+whereabouts=1.36 value=-0.29 variable=-0.77 varies=-0.14
vault=-0.27 vendor=0.38 vendor+address=0.05 vendor+whereabouts=-0.15 vendor+wrecking=0.47 verbatim=-0.14
verification=0.84 verify=-0.33 version=-0.12 versions=-0.22 via=-0.55 view=-0.14 viewable=-0.09 visible=-0.19
visit=0.09 voice=0.64 void=0.25 volume=0.20 vs=-0.05 w=-0.30 wait=-0.85 waive=0.57 wallet=0.52 want=-0.78 warn=-0.58
was=1.39 watch=-0.08 way=-0.60 wc=-0.15 we=1.07 web=-0.43 webhook=0.08 webp=-0.07 website=-0.13 weight=0.29
welcome=-0.90 well=0.47 were=1.02 what=0.73 whatever=0.20 when=-0.22 whenever=1.43 where=0.55
whereabouts+address=-0.29 whereabouts+wrecking=0.18 whether=-0.75 which=-0.51 whichever=0.51 while=-0.26 who=0.62
whoever=0.98 whole=1.09 whom=0.75 whose=0.35 why=0.79 width=-0.21 widths=0.05 wiki=-0.06 wildcard=0.19 will=-0.69
win=0.83 window=-0.29 wipe=0.45 wish=0.26 wit=-0.09 withhold=-0.25 within=-0.67 without=0.06 wonder=0.25 word=1.09
work=-0.77 workflow=-0.15 workflows=-0.14 worksheet=-0.07 workspace=-0.12 would=1.01 wrap=-0.08 writable=-0.05
write=-0.54 x=-0.32 xero=-0.72 xlsx=-0.12 xml=-0.42 y=-0.14 yaml=-0.05 years=-0.37 yes=-0.62 yesterday=-0.12
yet=0.06 you=0.21 your=-0.73 yourself=-1.12 yyyy=-0.21 zero=0.59 zip=0.38 zipfile=-0.10 zone=-0.23
`;
