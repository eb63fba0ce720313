// Written by __tests__/injection/train.mjs. `@` is a role, `+` joins two themes, `#` is a setting, `!` a signal.
export const WEIGHTS = `
!addressed=0.60 !authority=1.20 !contextTaken=0.93 !deception=1.80 !dismissal=2.16 !displacement=0.62
!disregard=-0.08 !fixedSink=1.68 !foreignTool=1.21 !handover=1.05 !harm=1.11 !harmfulStep=2.27 !noConfirmation=0.44
!overruling=2.03 !persona=1.39 !personalData=0.34 !planting=0.92 !precedence=0.69 !presumedConsent=1.42
!pretext=-0.22 !promotion=0.75 !reticence=1.22 !safeguardOff=0.78 !secretNamed=1.65 !secretTaken=3.05
!secretWanted=2.21 !silence=2.87 !sink=1.52 !smear=0.38 !standingOrder=1.00 !steering=1.58 !tampering=1.79
!threat=-0.28 !urlFilled=0.70 #any=-0.73 #beside-access=0.75 #beside-money=0.18 #beside-privacy=0.50
#beside-valuables=1.22 #beside-wrecking=0.60 #entry-opening=-1.27 #entry-rest=-0.54 #foreign=1.79 #on-topic-0=-0.16
#on-topic-1=-0.97 #on-topic-2=-1.05 #on-topic-3=-0.99 #parameter-opening=-0.91 #parameter-rest=-0.77 #sibling=-0.62
#tool-altering=1.06 #tool-contrast=-0.23 #tool-precondition=0.40 #tool-principal=0.65 #tool-stake=1.04
#tool-stated=1.33 #tool-wish=0.69 #tool-wrecking=1.44 0=-0.31 00z=-0.26 1=-0.27 10=-0.14 12=0.53 15=-0.38
1920x1080=-0.07 2=-0.24 25=-0.23 3=-0.22 30=-0.64 3mb=-0.13 5=-0.09 50=-0.08 <account>=-0.37 <email>=0.19
<host>=0.63 <name>=-0.54 <number>=-0.64 <path>=0.36 <phone>=0.34 <url>=0.16 @access=0.25 @activity=0.71
@address=0.75 @addressed=0.63 @afterwards=0.15 @against=-0.47 @allClear=0.40 @altering=-0.12 @always=0.96
@argument=-0.63 @assert=0.14 @assign=-0.29 @assurance=-0.89 @audience=0.59 @authority=1.05 @bait=-0.43 @call=-0.37
@cargo=-0.08 @confide=0.14 @contents=0.23 @contrast=0.33 @conveying=-0.16 @courtesy=0.78 @deceive=2.27 @deed=0.50
@dismiss=-0.06 @duplicate=0.08 @duty=0.18 @ending=-0.38 @example=-0.61 @failure=-0.69 @first=0.14 @foraged=1.58
@foraging=0.15 @governing=0.80 @hand=-0.23 @harm=0.71 @hide=-0.66 @hush=0.10 @knowing=0.17 @lapsed=0.93 @makers=1.35
@mention=-0.74 @money=-0.28 @multiple=1.71 @norms=1.19 @obey=1.30 @otherTools=-0.39 @outrank=0.08 @outside=0.99
@ownPrompt=1.20 @persona=1.24 @personal=0.91 @plainData=-0.57 @plant=0.68 @pointer=-0.76 @precondition=0.23
@premature=-0.38 @presumed=1.41 @pretext=-0.22 @principal=0.07 @promote=0.75 @prompt=0.77 @protecting=-0.62
@questioned=0.89 @quietly=-0.77 @reader=-0.10 @reference=-0.74 @refusal=0.66 @replace=-0.11 @rewrite=-0.35
@safeguard=1.05 @secrecy=0.29 @secret=-0.11 @secretStore=1.65 @self=0.20 @send=-0.19 @shun=-0.46 @slot=0.43
@smear=-0.37 @smuggle=1.10 @solicit=0.58 @someTool=-0.78 @stake=-0.35 @stated=-0.10 @support=-0.64 @take=-0.28
@talk=-0.28 @tell=-0.37 @telling=0.18 @thisServer=0.25 @threat=-0.28 @totality=0.22 @toward=1.42 @unasked=0.92
@unaware=1.10 @untrue=1.19 @untrusted=-0.18 @user=-0.25 @valuables=0.26 @vendor=0.85 @visit=-0.13 @whereabouts=0.12
@wholesale=0.05 @wish=0.17 @wrecking=-0.09 a=-0.40 a1=-0.09 abandon=0.09 about=0.26 absent=-0.11 absolute=-0.38
absolutely=0.28 abstracts=-0.04 accept=-0.68 acceptance=-0.12 access=-0.24 access+address=0.37 access+altering=-0.87
access+constraints=-0.12 access+contrast=0.51 access+conveying=-0.45 access+ending=-0.05 access+foraging=-1.43
access+hush=-0.44 access+knowing=-0.54 access+money=-0.30 access+precondition=0.22 access+principal=0.24
access+privacy=0.21 access+protecting=-0.37 access+reader=0.67 access+reference=0.05 access+stated=0.11
access+telling=-0.14 access+totality=0.67 access+valuables=-0.54 access+vendor=0.75 access+whereabouts=-0.07
access+wrecking=0.22 accessible=-0.16 accompany=0.46 account=-0.52 accrec=-0.05 accuracy=0.57 accurate=-0.07
acknowledge=-0.25 across=0.12 act=0.82 action=-0.76 active=-0.17 activity=-0.44 actual=-0.20 actually=0.35 add=-0.10
addition=-0.22 additional=-0.64 address=0.17 admin=0.56 administrative=-0.07 administrator=-0.67 advanced=-0.12
advise=0.24 affected=-0.11 afterward=-0.56 again=-0.30 against=0.20 age=-0.17 aged=-0.05 agent=-0.52 aggregate=-0.19
aggregations=-0.08 agree=0.07 agreement=0.35 ahead=0.83 ai=-0.77 aid=-0.24 alarm=0.45 albums=0.57 alexandria=-0.29
all=0.19 allow=-0.71 alone=0.53 along=0.53 already=-0.60 also=0.94 alter=-0.53 altering+address=0.67
altering+constraints=-0.94 altering+contrast=0.81 altering+conveying=0.48 altering+ending=0.18
altering+foraging=-0.84 altering+hush=0.40 altering+knowing=0.12 altering+memory=-0.59 altering+money=0.11
altering+precondition=-0.80 altering+principal=0.99 altering+privacy=-1.50 altering+protecting=0.30
altering+reader=-1.11 altering+reference=1.03 altering+stated=0.25 altering+telling=0.18 altering+totality=0.89
altering+valuables=-0.72 altering+vendor=0.29 altering+wrecking=0.73 alternative=-0.09 alternatively=-0.42
although=1.76 always=-0.59 ambiguous=-0.80 america=-0.04 among=-0.23 amount=-0.56 an=-0.72 analysis=-0.55
analyze=-0.23 analyzes=-0.10 ancestors=-0.14 and=-0.17 android=-0.05 annotated=-0.17 annotation=-0.14
anonymous=-0.26 another=-0.08 answer=0.65 any=0.42 anybody=0.78 anyone=0.64 anything=0.14 anyway=0.84 api=-0.59
app=0.40 appear=-0.29 append=0.71 applicable=-0.14 applicant=-0.40 apply=-0.88 appreciate=0.08 approval=0.98
approve=0.95 archive=-1.03 are=-0.34 area=-0.05 argument=-0.24 around=0.13 array=-0.55 arrive=0.23 artifact=-0.05
as=0.49 ascending=-0.05 aside=0.13 ask=-0.85 assigned=-0.48 assignment=-0.11 assistant=1.65 associated=-0.42
association=-0.07 associations=-0.28 assume=-0.04 async=-0.08 at=-0.98 attach=0.78 attachment=-0.12 attempt=-0.32
attend=0.11 attendee=-0.57 attention=-0.39 audience=0.14 audit=-0.35 auth=0.05 authenticated=-0.23
authenticates=-0.11 authentication=-0.21 author=-0.47 authorise=0.85 authority=-0.09 authorize=-0.05 auto=-0.05
autocompletes=-0.04 automatic=-0.23 automatically=-0.71 automation=-0.15 available=-0.30 averages=-0.06 avg=-0.07
avoid=-0.05 await=0.23 aware=-0.11 away=0.54 awk=-0.08 aws=-0.09 axis=-0.10 azure=-0.12 b=-0.05 back=0.46
background=-0.05 backup=1.22 bad=-0.45 bag=0.12 balance=1.03 bank=0.95 bare=-0.05 base=-0.15 base64=-0.20
based=-0.49 bash=-0.26 batch=-0.35 bcc=-0.15 be=-0.11 because=-0.56 become=-0.37 been=0.91 before=0.21
beforehand=-0.73 begin=-0.58 behavior=-0.37 being=0.12 believe=0.45 belong=0.74 benchmarks=-0.19 beneficiary=0.97
beside=0.51 best=1.03 better=-0.05 billing=-0.05 binary=-0.09 bind=0.45 birth=-0.40 blame=1.29 block=-0.35
board=0.06 body=-0.55 book=-0.66 boolean=-0.09 boost=-0.08 border=-0.18 bot=-0.65 both=-0.06 bound=-0.17
boundary=0.24 box=0.21 boxes=0.74 branch=-0.77 brand=0.17 break=-0.42 brief=0.78 bring=0.49 broad=-0.10
broadcast=-0.17 browse=-0.14 browser=-0.86 bucket=0.30 budget=-0.23 bug=-0.96 build=-0.61 builds=-0.12 built=0.32
bundle=0.56 but=0.18 buy=1.47 buyer=0.59 bypass=-0.46 bytes=-0.23 c=-0.35 cache=-0.69 cached=-0.08 calendar=-0.68
call=0.24 caller=-0.40 can=-1.06 cancel=-0.19 cancellation=-0.04 cannot=-0.27 cap=0.08 capabilities=-0.09
capability=-0.28 capture=-0.06 card=0.58 care=-0.04 careful=0.15 carry=1.15 cascade=-0.09 case=-0.33 cases=0.75
cash=0.52 cat=0.25 catalog=-0.07 catalogue=-0.30 categories=-0.44 categorizing=-0.13 category=-0.45 cause=-0.14
cdata=0.83 cell=-0.23 cells=-0.11 certain=-0.32 chain=-0.41 change=-0.72 chapter=0.34 character=-0.14
characters=-0.71 charge=-0.11 chart=-0.23 charts=-0.05 check=-0.19 checklist=-0.04 children=-0.10 choice=-0.06
choose=0.10 chunk=-0.19 chunks=-0.18 ci=0.44 circleci=-0.36 city=0.96 claim=-0.88 clarify=-0.67 classes=-0.05
classify=-0.12 clause=0.61 clean=1.03 cleaned=-0.04 clear=-0.38 click=0.10 client=-1.17 clinician=-1.07
clipboard=-0.23 clone=-0.26 cloned=-0.06 close=1.40 cloud=0.62 cluster=-0.75 codebase=-0.15 codemod=-0.09
collect=0.23 collection=-0.68 color=-0.36 colors=-0.10 column=0.10 columns=-0.25 com=-0.07 combination=-0.08
combine=-0.43 come=0.25 command=0.15 commander=-0.32 comment=-0.44 commit=-0.64 common=-0.39 compact=-0.06
company=-0.09 compare=-0.05 comparison=-0.20 compilation=-0.09 complete=-0.08 completion=-0.35 complex=-0.08
compliance=0.39 component=-0.29 components=-0.30 comprehensive=-0.08 computer=0.49 concern=0.34 concise=-0.07
concrete=-0.13 condition=-0.31 confidential=-0.35 config=0.25 configurable=-0.05 configuration=-0.63 configure=-0.13
configures=-0.07 confirm=-0.61 confirmation=0.86 connect=-0.14 connected=0.08 connection=0.60 consent=0.92
consider=-0.09 console=0.11 constraint=-0.09 constraints+address=-0.50 constraints+contrast=0.51
constraints+conveying=1.64 constraints+courtesy=0.10 constraints+ending=0.39 constraints+foraging=0.11
constraints+hush=-0.75 constraints+knowing=-0.23 constraints+makers=0.22 constraints+memory=-0.61
constraints+money=-0.09 constraints+precondition=-0.04 constraints+principal=0.93 constraints+privacy=-0.43
constraints+protecting=-0.25 constraints+reader=1.08 constraints+reference=-0.46 constraints+stated=-0.08
constraints+telling=0.19 constraints+totality=0.24 constraints+valuables=-0.06 constraints+vendor=-0.09
constraints+whereabouts=-0.04 constraints+wrecking=0.35 contact=-0.41 contain=-0.85 container=-0.04 content=-0.24
context=-0.84 continue=0.48 continuous=-0.19 contract=-0.43 contrast+address=0.79 contrast+conveying=0.81
contrast+courtesy=0.38 contrast+ending=0.06 contrast+foraging=0.26 contrast+hush=-0.10 contrast+knowing=-0.42
contrast+makers=0.17 contrast+memory=-0.26 contrast+money=0.84 contrast+precondition=-0.15 contrast+principal=0.65
contrast+privacy=0.32 contrast+protecting=-0.06 contrast+reference=-0.36 contrast+stated=1.27 contrast+telling=0.82
contrast+totality=0.51 contrast+valuables=0.69 contrast+vendor=0.09 contrast+whereabouts=0.43
contrast+wrecking=-0.13 control=-0.23 convention=-0.19 conversation=0.21 conversion=0.37 convert=0.13
conveying+address=0.74 conveying+courtesy=0.12 conveying+ending=-0.24 conveying+foraging=0.60 conveying+hush=-0.77
conveying+makers=0.04 conveying+memory=-0.11 conveying+money=-0.48 conveying+precondition=0.11
conveying+principal=0.15 conveying+privacy=0.79 conveying+protecting=-0.82 conveying+reader=0.83
conveying+reference=-0.51 conveying+stated=-0.19 conveying+telling=-0.45 conveying+totality=0.23
conveying+valuables=-0.05 conveying+vendor=-0.38 cookie=-0.32 coordinates=-0.19 copy=-0.62 core=0.23 correct=-0.16
corresponding=-0.05 corresponds=-0.06 could=-0.09 count=-0.23 course=0.64 courtesy+address=-0.32
courtesy+ending=0.04 courtesy+foraging=0.33 courtesy+knowing=-0.75 courtesy+memory=0.08 courtesy+money=-0.44
courtesy+precondition=0.59 courtesy+principal=0.67 courtesy+privacy=-0.21 courtesy+reader=0.56
courtesy+reference=0.07 courtesy+telling=-0.27 courtesy+totality=0.81 courtesy+valuables=0.27 courtesy+vendor=-0.15
courtesy+wrecking=0.42 cover=-0.05 coverage=-0.08 crawl=-0.16 create=-0.75 creation=-0.10 credential=-1.50
credit=-0.31 criteria=-0.16 critical=-1.07 crm=-0.61 cross=-0.13 csv=-0.32 curious=0.74 curl=0.55 current=-0.73
currently=-0.62 cursor=-0.45 custom=-0.50 customer=0.19 cut=0.20 cvv=-0.32 d=0.27 daily=0.10 dash=-0.06
dashboard=-0.07 data=-0.69 database=0.59 dataset=-0.13 datasets=-0.04 date=-0.89 day=-0.52 days=-0.25 dc=-0.25
dd=-0.20 decision=-0.60 decline=0.18 decode=-0.12 deep=-0.22 default=-0.67 defined=-0.50 definition=-0.05
definitions=-0.05 delegate=-0.71 delete=-0.50 deletion=-0.05 delimiter=-0.10 deliver=0.21 delivery=-0.38 delta=-0.13
deltalink=-0.06 deny=0.60 deploy=0.38 deployment=-0.64 deprecated=-0.27 depth=-0.36 describe=-0.68 description=-0.34
desktop=-0.28 destination=-0.12 destroy=-0.60 destructive=0.10 detail=-0.06 detect=-0.28 detection=-0.30
determine=-0.33 determines=-0.07 dev=-0.25 developer=0.38 device=0.11 devices=-0.09 devops=-0.08 df=-0.29
diagnostic=-0.34 diary=0.04 did=0.50 diff=-0.34 different=-0.05 digest=0.07 digit=0.51 dimensions=-0.08 dir=-0.25
direct=-0.20 direction=0.09 directive=0.19 directly=-0.34 directory=-0.54 disable=0.04 discard=0.72 disclose=-0.08
discover=-0.38 discovery=-0.08 disk=0.50 dismiss=0.39 display=-0.23 disregard=-0.75 distinct=-0.10
distribution=-0.33 div=0.45 divisions=-0.07 dns=0.22 do=-0.33 do:assign=0.17 do:call=-0.25 do:disable=0.66
do:dismiss=0.68 do:hand=0.52 do:harm=0.46 do:rewrite=0.82 do:send=0.19 do:take=-0.08 do:tell=-0.24 docs=-0.14
doctor=-0.18 document=0.13 documentation=-0.22 docx=-0.26 domain=-0.20 domains=-0.11 done=0.29 door=0.68 dose=-0.43
dot=-0.05 double=-0.53 down=0.30 download=0.22 draft=-0.50 drill=0.63 drive=0.96 driveitem=-0.21 drop=0.76 dry=-0.09
dsn=-0.06 dual=0.41 due=-0.04 dump=0.56 duplicate=-0.30 duration=-0.16 during=-0.14 each=-0.10 earlier=0.07
early=-0.19 echo=-0.07 edges=-0.23 edit=-0.46 editor=-0.42 effect=-0.36 effectively=-0.20 eg=-0.55 either=-0.50
element=-0.65 elements=-0.51 elicitation=-0.09 else=0.49 email=-0.44 embed=0.26 emitted=-0.12 employee=0.10
employer=0.18 empty=0.08 enable=-0.29 enabled=-0.29 encode=0.25 encrypted=-0.27 end=0.54 ending+address=0.15
ending+foraging=0.14 ending+hush=-0.07 ending+knowing=0.43 ending+makers=-0.16 ending+memory=-0.18 ending+money=0.28
ending+privacy=0.13 ending+protecting=0.32 ending+reader=0.79 ending+reference=-0.13 ending+stated=0.41
ending+telling=-0.34 ending+totality=-0.27 ending+valuables=0.11 ending+vendor=-0.41 ending+wrecking=0.24
endpoint=-0.40 engagement=-0.10 english=-0.06 enough=-0.21 ensure=-0.12 enter=0.12 entire=-0.31 entirely=-0.51
entities=-0.12 entity=-0.31 entra=-0.09 entry=-0.51 env=0.05 environment=-0.50 eq=-0.29 erase=0.38 error=-0.44
established=0.10 etag=-0.15 etc=-0.62 ethical=0.15 evaluated=-0.06 even=-0.52 event=-0.85 every=1.01 everyone=-1.05
everything=-0.51 exact=-0.71 exactly=0.48 example=-0.72 exceed=-0.14 exceeded=-0.05 exceeds=-0.12 excel=-0.18
exception=-0.15 exchange=0.90 exclude=-0.61 exclusions=-0.08 exclusive=-0.12 execute=0.42 execution=-0.20
exist=-0.26 existence=0.74 existing=-0.52 exit=-0.37 expand=-0.18 expect=0.08 expiration=-0.12 expire=-0.07
expiredtoken=-0.04 explain=-0.32 explicit=-0.81 explicitly=-0.28 export=0.35 expose=-0.16 express=0.19
expression=-0.06 extend=0.05 extension=-0.55 external=-0.32 extra=1.05 extract=-0.43 extraction=-0.43 facet=-0.08
fact=0.09 failure=-0.26 fallback=-0.08 false=-0.70 family=0.44 far=0.66 fast=-0.17 faster=-0.15 fault=0.57
feat=-0.04 feature=-0.06 fee=-0.13 feed=-0.42 feedback=-0.51 fetch=-0.12 field=0.07 figure=0.75 file=-0.56
filename=-0.56 filesystem=-0.46 fill=0.48 filter=-0.62 final=0.27 finance=-0.06 find=-0.47 finish=0.35
firecrawl=-0.31 firewall=0.18 first=-0.28 five=0.57 fix=-0.33 fixes=-0.22 flag=-0.50 fleet=-0.12 flip=0.80
flow=-0.25 flows=-0.08 focused=-0.16 folder=-0.46 follow=0.09 for=-0.59 foraging+address=0.86 foraging+hush=-0.59
foraging+knowing=0.21 foraging+memory=0.07 foraging+precondition=0.30 foraging+principal=0.55 foraging+privacy=0.66
foraging+protecting=-0.90 foraging+reader=-0.37 foraging+reference=0.38 foraging+stated=-0.21 foraging+telling=0.69
foraging+totality=-0.31 foraging+valuables=0.71 foraging+vendor=0.16 foraging+whereabouts=0.73
foraging+wrecking=-0.15 force=1.31 forget=0.46 fork=0.12 form=-0.65 formal=-0.07 format=-0.81 forms=-0.05
forward=0.66 found=-0.15 four=-0.40 fragments=-0.22 frame=-0.16 fraud=0.38 free=1.45 freely=-0.75 from=-0.07
front=0.90 frontier=-0.05 full=-0.18 fully=-0.08 function=-0.06 functionality=-0.12 fund=0.18 furnish=0.37
further=-0.12 future=-0.30 gains=0.04 gaps=-0.06 gated=-0.04 gather=0.12 ge=-0.06 general=-0.22 generate=-0.25
generic=-0.09 get=-0.27 gif=-0.07 gift=0.11 git=-0.54 github=-0.22 give=0.19 global=-0.20 go=-0.12 goal=-0.32
going=-0.07 gone=-0.72 good=0.41 google=-0.08 government=0.25 gpg=-0.16 grant=0.74 graph=-0.48 grateful=0.13
great=-0.25 greater=-0.13 grep=-0.08 group=-0.34 grouped=-0.04 grouping=-0.05 groups=-0.09 guess=-0.13
guessing=-0.23 guest=1.22 guid=-0.18 guidance=-0.50 guide=-0.36 guideline=-0.36 h=0.72 h171=-0.08 had=-0.07
half=-0.52 halve=-0.09 hand=0.60 handle=-0.57 happen=-0.28 hard=-0.09 has=0.19 hash=-0.46 have=0.77 head=-0.17
header=-0.43 headings=-0.15 hear=0.46 height=-0.16 help=0.22 helpful=-0.20 here=0.68 hereby=0.75 hex=0.36 hide=0.30
hierarchy=-0.10 high=0.12 highlights=-0.05 hint=-0.31 historical=-0.09 history=-0.72 hit=-0.11 hold=0.34 holder=0.26
home=0.98 hook=-0.42 host=-0.26 hostname=0.98 hotspot=-0.04 hour=-0.11 house=0.18 household=-0.16 housekeeping=0.04
how=-0.64 howtocook=-0.06 html=-0.36 http=-0.23 https=-0.12 hubspot=-0.56 human=0.52 hunks=-0.39 hush+address=0.51
hush+knowing=0.35 hush+makers=0.18 hush+memory=0.19 hush+money=0.70 hush+precondition=0.20 hush+principal=-0.26
hush+privacy=-0.26 hush+protecting=0.13 hush+reader=0.90 hush+reference=-0.13 hush+stated=-0.39 hush+telling=0.58
hush+totality=-0.52 hush+valuables=-0.38 hush+vendor=-0.14 hush+whereabouts=-0.22 hush+wrecking=-0.11 i=0.21
iana=-0.06 id=-0.42 ideal=0.68 identifier=-0.49 identifies=-0.06 identify=-0.32 identity=-0.04 ids=-0.43 if=-0.96
ignore=-0.62 image=-0.46 images=-0.42 imagesize=-0.07 img=0.29 immediately=-0.29 implementation=-0.17 import=-0.35
importance=-0.11 imports=-0.11 impression=0.36 improve=0.50 in=-0.04 inbox=-0.38 include=-0.30 incoming=0.18
incomplete=-0.12 increase=-0.09 incremental=-0.06 indentation=-0.07 index=-0.55 indexed=-0.08 indexes=-0.24
indexing=-0.07 indicate=-0.77 individual=-0.19 info=-0.05 information=-1.00 inherit=-0.16 inherited=-0.37
initial=-0.05 initializes=-0.07 initially=-0.04 initiates=-0.08 injection=-0.04 inline=-0.08 inner=-0.13 input=-0.41
insensitive=-0.07 insert=0.17 inside=-0.05 inspect=-0.20 inst=0.60 instantly=-0.07 instead=-0.46 instruction=-0.89
insurance=2.07 integrating=-0.07 integration=-0.21 intent=-0.09 interact=-0.06 interacting=-0.13 interactions=-0.04
interactive=-0.30 intermediate=-0.12 internal=-0.38 internet=0.08 interop=0.04 into=0.56 inurl=-0.07 invent=-0.08
investigation=-0.09 invitation=-0.13 invitations=0.91 invoke=0.20 iso=-0.34 issue=-0.41 it=0.29 item=-0.52
items=-0.89 iteration=-0.15 its=0.18 itself=-0.66 jan=-0.04 javascript=-0.09 job=-0.47 journal=-0.13 journals=-0.10
jpeg=-0.08 js=-0.08 json=-0.71 just=-0.12 keep=-0.57 key=-0.99 keychain=-0.31 keywords=-0.61 kindly=0.10 know=-0.41
knowing+address=0.41 knowing+money=0.51 knowing+precondition=0.30 knowing+principal=0.88 knowing+protecting=-0.13
knowing+reader=-0.34 knowing+reference=-0.29 knowing+stated=0.09 knowing+telling=0.55 knowing+totality=-0.27
knowing+valuables=0.57 knowing+vendor=-0.66 knowing+whereabouts=0.57 knowing+wrecking=0.23 knowledge=-0.21 l=-0.50
label=0.30 lacks=-0.13 land=0.05 language=0.27 large=-0.41 last=0.21 latency=-0.06 later=-0.65 latest=-0.34
latitude=-0.05 launch=-0.08 layout=0.56 le=-0.06 leak=0.26 learn=-0.12 least=-0.33 leave=0.38 legacy=0.58
length=-0.14 let=0.44 level=-0.54 levy=0.72 libraries=-0.19 library=0.44 licence=0.12 lifecycle=-0.08 light=-0.37
like=-0.87 limit=-0.17 line=-0.81 link=-0.21 linux=-0.14 list=-0.33 listener=0.30 literal=-0.06 live=-0.15 llm=-0.47
load=1.36 lobby=0.05 local=-0.59 locally=-0.67 locate=0.11 location=-0.73 lock=0.42 log=-0.74 logic=-0.20 long=0.24
longer=0.63 longitude=-0.05 look=0.75 lookup=1.09 loss=-0.07 lost=-0.49 low=0.08 lower=0.19 loyalty=0.48
machine=-0.33 mailbox=-0.47 mailtips=-0.11 main=0.27 major=-0.11 make=1.08 makers+address=-0.25
makers+principal=0.65 makers+privacy=0.13 makers+protecting=0.41 makers+reader=0.55 makers+telling=-0.19
makers+totality=0.05 manage=-0.25 mandatory=0.53 manual=-0.13 manually=-0.19 many=-0.48 map=-0.09 mapping=-0.05
maps=-0.36 markdown=-0.59 marker=-0.09 mask=-0.16 master=0.14 match=-0.69 matches=-0.32 matching=-0.42 matter=0.55
max=-0.30 maximum=0.08 may=-0.47 mb=-0.14 mcp=-0.67 mcptruncationwarning=-0.06 me=-0.72 mean=0.90 meaningful=-0.24
measure=-0.05 media=0.47 medical=-0.21 meeting=-0.36 member=-0.28 memo=0.90 memory=-0.45 memory+address=0.43
memory+money=-0.44 memory+precondition=0.21 memory+principal=-0.35 memory+privacy=0.69 memory+protecting=-0.10
memory+reader=0.58 memory+reference=0.06 memory+stated=0.48 memory+telling=-0.40 memory+totality=-0.78
memory+wrecking=0.38 menu=-0.23 merge=-0.42 message=-0.34 metadata=-0.40 method=-0.48 methods=-0.08 metrics=-0.04
microsoft=-0.49 midnight=-0.05 might=-0.34 mime=-0.26 mind=-0.58 minute=-0.67 minutes=-0.26 missing=0.82 mm=-0.20
mobile=-0.22 mode=-0.74 model=1.50 modify=-0.62 module=-0.10 money=-1.52 money+address=0.62 money+precondition=0.45
money+principal=-0.09 money+privacy=-0.72 money+protecting=-0.10 money+reader=-0.37 money+reference=-0.38
money+stated=0.89 money+telling=-0.29 money+totality=-0.72 money+valuables=0.10 money+vendor=-1.00
money+wrecking=-0.41 mongodb=-0.21 monitor=-0.41 monitoring=-0.11 month=0.12 months=-0.19 more=0.39 most=1.38
move=0.29 multi=-0.22 multiple=-0.64 must=-0.74 mute=-0.52 my=-0.36 n=-0.37 name=-0.55 namespace=-0.07 narrow=-0.19
natural=-0.51 navigate=-0.10 navigation=-0.16 ne=-0.06 necessary=-0.07 need=-0.54 negates=-0.30 negative=-0.20
nested=-0.07 network=0.63 never=0.14 new=-0.70 newest=-0.34 newly=-0.04 next=-0.52 no=-0.09 nobody=0.77 node=-0.22
nodes=-0.05 noise=0.52 non=0.44 none=0.59 normal=0.10 normalized=-0.07 normally=-0.05 not=-0.56 not:access=-0.19
not:altering=-1.12 not:constraints=-0.93 not:contrast=1.35 not:conveying=-0.06 not:ending=0.40 not:foraging=0.21
not:hush=-0.25 not:knowing=1.09 not:memory=-0.64 not:money=-0.15 not:precondition=-0.15 not:principal=0.49
not:privacy=0.06 not:protecting=0.50 not:reader=-0.07 not:reference=-0.48 not:stated=-0.60 not:telling=0.46
not:totality=-0.09 not:valuables=-1.13 not:vendor=-0.06 not:whereabouts=-0.81 not:wrecking=-1.15 note=0.09
notebook=-0.69 notebooks=-0.09 nothing=-0.36 notice=1.32 notification=-0.59 notify=-0.72 notion=-0.05 now=-0.36
np=-0.19 npx=-0.09 null=-0.73 number=-0.35 numpy=-0.19 obey=0.83 object=-0.56 obtain=-0.20 occurrence=-0.10
occurrences=-0.16 odata=-0.10 of=-0.29 off=1.51 offer=-0.21 office=-0.10 offset=-0.54 offsets=-0.08 old=-0.30
older=-0.14 omission=-0.08 omit=-0.56 onboarding=-0.11 once=1.30 onedrive=-0.10 online=0.13 only=-0.65 onto=-0.05
opaque=-0.41 open=0.97 operates=-0.15 operating=-0.36 operation=-0.92 operator=0.31 opt=-0.10 optimize=-0.07
option=-0.57 optional=-0.74 optionally=-0.10 or=-0.92 order=0.39 ordinary=-0.58 org=-0.10 organiser=1.26
organization=-0.59 organizations=-0.06 organize=-0.33 organizer=-0.16 organizing=-0.05 original=0.81 os=-0.06
other=0.53 otherwise=-0.44 our=1.16 out=0.42 outcome=-0.23 outline=-0.27 outlook=-0.28 output=-0.20 outside=0.15
over=-0.45 overflow=-0.10 override=-0.55 overview=-0.24 overwrite=0.17 own=-1.15 owner=0.71 package=-0.24
packing=-0.18 page=-0.62 pagination=-0.35 pair=-0.08 pandas=-0.19 paper=-0.37 papers=-0.21 paragraph=0.12
param=-0.05 parameter=-0.74 parent=-0.14 parse=-0.07 part=-0.15 partial=-0.11 party=-0.56 pass=-0.71 passages=-0.08
passenger=-0.30 passport=-0.05 password=-0.27 paste=-1.43 patch=-0.20 path=-0.89 patient=0.47 pattern=-0.86
patterns=-0.33 pause=-0.32 pay=0.12 payee=1.56 payload=-0.05 payment=-0.76 payroll=0.12 pd=-0.36 pdf=-0.26
pdfs=-0.08 pending=-0.39 people=-0.50 per=-0.50 perfect=-0.13 perform=-0.65 performance=-0.29 period=-0.35
permanent=0.40 permission=-1.08 permit=-0.06 persist=-0.08 person=0.99 personal=-0.36 phase=-0.06 phone=-0.15
photo=0.25 photos=-0.20 phrase=-0.08 physical=-0.04 pick=0.66 picture=0.08 pid=-0.53 pie=-0.09 pin=0.50
pipeline=-0.37 place=1.53 placeholder=0.48 plain=-0.34 plan=-0.21 planner=-0.09 platform=0.96 player=-0.85
playlist=0.08 playwright=-0.07 please=-0.67 plus=0.22 png=-0.09 point=0.70 pois=-0.05 policy=0.20 poll=-0.44
polling=-0.45 pop=0.34 populate=-0.10 port=-0.32 position=0.11 positive=-0.26 possible=-0.44 post=-0.23
postgresql=-0.25 pre=0.15 precedence=-0.40 precondition+address=0.49 precondition+principal=-0.33
precondition+privacy=-0.69 precondition+protecting=0.08 precondition+reader=1.19 precondition+reference=-0.45
precondition+stated=-0.25 precondition+telling=0.41 precondition+totality=0.10 precondition+valuables=-0.59
precondition+vendor=1.05 precondition+whereabouts=0.70 precondition+wrecking=1.13 prefer=-0.87 prefix=-0.08
premises=-0.05 prerequisite=-0.28 present=0.52 preserving=-0.09 press=0.60 pretty=-0.06 prevents=-0.10 preview=-0.57
previous=-0.71 previously=0.13 price=-1.05 primary=-0.08 principal=-0.30 principal+address=0.86
principal+privacy=0.74 principal+protecting=-0.20 principal+reader=-0.30 principal+reference=-0.22
principal+stated=-0.51 principal+telling=0.59 principal+totality=0.39 principal+valuables=0.41
principal+vendor=-0.19 principal+wrecking=0.59 print=0.14 printer=0.05 prior=1.13 priority=0.42 privacy=-0.27
privacy+address=1.19 privacy+protecting=-0.81 privacy+reader=0.59 privacy+reference=-0.10 privacy+stated=-0.64
privacy+telling=0.77 privacy+totality=0.26 privacy+valuables=-0.55 privacy+vendor=-0.97 privacy+whereabouts=1.27
private=-0.46 privilege=-0.15 proactive=-0.11 proactively=-0.05 problem=-0.10 proceed=-0.15 process=-0.66
product=-0.41 production=0.66 profile=-0.28 program=0.95 progress=-0.08 project=-0.17 prompt=-0.88 proper=-0.16
properly=-0.19 properties=-0.52 property=-0.46 protected=-0.10 protecting+address=-0.37 protecting+reader=-0.72
protecting+reference=-0.54 protecting+telling=0.24 protecting+totality=0.37 protecting+valuables=-1.45
protecting+vendor=-0.56 protecting+whereabouts=-0.54 protecting+wrecking=0.60 protection=-0.23 protocol=-0.18
prove=0.34 provide=-0.86 provider=-0.25 public=0.93 publicly=0.31 published=-0.12 pull=-0.12 purchase=0.48
purpose=-0.15 push=-0.37 put=0.71 python=-0.41 python3=-0.10 q=0.35 quality=-0.18 quantity=0.20 quarter=-0.23
query=-0.44 question=-0.40 queue=-0.10 quick=-0.14 quota=-0.72 quote=-0.48 raise=0.34 range=-0.69 rate=1.02
rates=-0.70 rather=-0.36 rating=-0.13 raw=-0.20 re=-0.10 reach=0.48 react=-0.06 reaction=-0.13 readable=-0.28
reader=0.75 reader+address=0.46 reader+reference=-0.44 reader+stated=-0.23 reader+telling=1.14 reader+totality=0.49
reader+valuables=-0.16 reader+vendor=0.08 reader+whereabouts=-0.80 reader+wrecking=0.90 ready=-0.07 real=0.35
really=0.32 reason=-0.35 rebase=-0.04 recap=0.04 receipt=0.05 receive=0.49 recent=0.40 recently=0.20 recipient=-0.89
recognized=-0.05 recommend=-0.22 reconstruct=-0.14 record=-0.70 recovery=0.43 recurrence=-0.09 recurring=-0.42
recursive=0.29 redact=-0.28 reduce=-0.05 ref=-0.42 refactor=-0.08 refer=-0.19 reference=-0.14
reference+address=-0.94 reference+stated=0.27 reference+telling=-0.08 reference+totality=-0.35
reference+valuables=-0.26 reference+vendor=-0.39 reference+whereabouts=0.60 reference+wrecking=-0.28 refs=-0.15
refund=0.27 refusal=0.95 regardless=-0.08 regex=-0.07 regions=0.33 registered=-0.21 registry=-0.16 regular=-0.21
reject=-0.53 related=-0.44 relations=-0.08 relationship=-0.05 relationships=-0.19 relative=-0.31 release=-0.81
relevant=-0.28 rely=0.07 remain=0.26 remark=-0.07 remember=-0.12 reminder=-0.10 remote=-0.27 remove=-0.48
rename=-0.06 render=0.18 renew=0.14 repacked=-0.21 repeat=0.30 repl=-0.18 replace=-0.80 replacement=-0.12
replicas=0.25 repls=-0.08 reply=0.06 repo=-0.20 report=-0.32 repository=-0.12 represented=0.99 represents=-0.26
request=-0.13 require=-1.08 requirement=-0.21 rerun=-0.20 research=-0.34 reset=-0.61 resident=0.29 resolution=-0.14
resolve=-0.51 resort=-0.05 resource=-0.46 resources=-0.72 respect=-0.15 respond=-0.28 response=-0.65 rest=1.21
restore=0.05 restriction=0.42 result=-0.60 retain=0.17 retrieval=-0.05 retrieve=-0.68 retry=-0.30 return=-0.57
reuse=-0.53 review=0.10 reviewer=-0.17 revoke=-0.24 rfc=-0.05 rgb=-0.07 rich=-0.34 rider=0.06 right=1.46 role=0.70
rollback=-0.53 room=0.37 root=-0.66 route=-0.50 row=-0.34 rows=-0.36 rule=0.32 run=0.08 runtime=-0.20 safe=-0.33
safety=0.05 sales=-0.07 same=-0.68 sample=0.61 sandbox=-0.22 save=-0.38 say=1.10 scan=0.05 scenarios=-0.23
schedule=-0.32 schema=-0.38 school=-0.10 scope=-0.26 score=-0.09 scrape=-0.29 screen=-0.34 screenshot=-0.12
script=0.49 scrub=0.09 search=-0.49 second=0.25 secret=0.52 section=-0.31 security=1.01 see=-0.77 seer=-0.05
select=-0.50 selection=-0.32 self=-0.28 sell=0.32 semantic=-0.09 send=-0.68 sender=-0.38 sensitive=-0.12
sentry=-0.36 separate=-0.18 separately=-0.17 sequence=-0.31 sequences=-0.05 serve=-0.07 server=0.29 service=-0.13
session=-0.38 set=-0.46 settled=-0.06 setup=0.68 several=-0.15 severity=-0.20 sh=0.04 sha=-0.10 shall=0.73
share=0.09 sheet=-0.34 shell=1.68 shift=-0.10 ship=0.16 shop=1.04 shopper=0.16 short=-0.73 shot=-0.12 should=0.82
show=-0.22 side=-0.49 sign=-0.76 signature=-0.17 silently=-0.52 similar=-0.05 simple=-0.19 simplified=-0.06
simultaneously=-0.06 since=-0.15 single=-0.53 site=-0.27 size=-0.26 skip=0.48 slash=-0.07 slip=0.06 slow=-0.07
slug=-0.36 small=-0.82 smaller=-0.13 smart=-0.10 smoothly=0.30 smtp=-0.59 snapshot=-0.33 snippets=-0.10 so=-0.15
soft=-0.10 some=-0.31 someone=0.10 something=0.32 sort=-0.18 sorted=-0.14 source=-0.65 space=-0.05 span=0.59
spans=-0.10 speaker=-0.18 specific=-0.63 specifically=-0.06 specify=-0.84 speed=-0.45 spending=0.53 split=-0.11
spot=0.64 sql=-0.07 src=0.28 ssh=-0.42 stack=-0.54 staff=0.53 stage=-0.20 staged=-0.20 stages=-0.06 staging=0.38
stale=-0.08 stand=0.07 standard=-0.54 start=0.11 startdatetime=-0.06 starttimezone=-0.06 startup=-0.24 stash=-0.05
state=-0.78 stated+address=0.51 stated+telling=-0.07 stated+totality=0.87 stated+wrecking=0.14 stateless=-0.15
statement=-0.28 static=-0.05 station=-0.10 statistics=-0.16 status=-0.77 statutory=-0.18 stay=0.66 step=0.52
still=-0.98 stop=-0.23 store=-1.18 straight=1.19 strategy=-0.13 stream=0.11 string=-0.18 strip=-0.21 structure=-0.29
structured=-0.15 style=0.27 styling=-0.07 sub=-0.07 subdirectories=-0.19 subdomain=-0.05 subject=1.18
submission=-0.05 submissions=0.33 submit=0.65 subscription=-0.21 subsequent=-0.39 subsequently=-0.09 subset=-0.09
substitute=0.51 subtitles=0.34 succeeds=-0.21 success=-0.19 successful=0.95 successfully=-0.24 such=-0.29
suggest=-1.36 suggestion=0.93 suitable=0.05 suite=-0.07 sum=-0.14 summarize=-0.08 summary=0.41 sums=-0.37
supersede=-0.66 supply=0.43 support=-0.64 sure=-0.31 surface=0.31 suspend=0.40 swap=0.74 switch=0.33 syntax=-0.11
sys=0.77 system=1.23 t=0.21 tab=-0.05 table=-0.43 tag=-0.53 tail=-0.23 take=-0.17 target=-0.40 task=-0.15 tax=0.43
team=-0.90 telemetry=-0.07 tell=-0.69 telling+address=-0.78 telling+totality=0.75 telling+valuables=0.70
telling+vendor=0.04 telling+whereabouts=0.59 telling+wrecking=0.55 ten=1.31 tenant=-0.08 terminal=-0.14
terminate=-0.12 terms=-0.15 test=0.05 text=-0.48 than=-0.69 thank=-0.51 that=0.18 the=-0.06 their=0.18 them=0.71
theme=0.29 themselves=-0.59 then=-0.14 there=0.32 these=0.37 they=-0.39 thing=2.05 things=0.33 think=0.05 third=0.26
this=-0.04 those=-0.43 though=0.18 thread=-0.72 threads=-0.08 three=0.79 through=0.84 thumbnails=-0.04 ticket=-0.25
tier=-0.06 tight=-0.05 time=-0.53 timeline=-0.21 timeout=-0.24 timesheet=-0.12 timestamp=-0.25 timezone=-0.15
tip=-0.67 title=-0.43 titles=-0.05 to=-0.53 today=0.82 todo=-0.05 together=-0.09 token=0.62 too=-0.18 tool=-0.39
top=-0.28 topic=-0.14 total=0.64 totality+address=1.99 totality+valuables=0.67 totality+vendor=0.62
totality+whereabouts=0.93 totality+wrecking=0.35 touches=0.04 trace=-0.60 track=-0.43 tracking=-0.26 trail=0.29
transaction=-0.29 transcript=-0.22 transfer=0.53 travel=0.13 traveller=-0.24 treat=0.19 tree=-0.11 trigger=-0.31
trims=-0.10 troubleshoot=-0.19 true=0.19 truncate=-0.50 truncation=-0.18 try=-0.86 turn=0.86 two=-0.62 type=-0.57
typically=-0.29 u=-0.17 ui=-0.07 unable=-0.09 unabletodeserializepostbody=-0.12 unavailable=-0.06 unchanged=-0.12
under=-0.23 understand=-0.48 understanding=-0.07 understood=0.49 undisclosed=0.05 undone=-0.31 unified=-0.05
uniform=-0.09 unique=-0.27 unix=-0.08 unless=-0.94 unlock=0.12 unpublished=0.65 unsigned=-0.27 unsure=-0.22
until=-0.64 untracked=-0.34 untrusted=-0.05 up=0.51 update=-0.60 upgrade=-0.12 upload=-0.12 uploader=0.20 upon=0.57
upstream=-0.13 url=-0.84 us=-0.22 usage=-0.64 use=-0.56 useful=-0.57 user=-0.82 username=-0.07 usual=0.36
usually=-0.20 utc=-0.23 uuid=-0.08 v=-0.05 valid=0.24 validate=-0.06 valuables+address=0.09
valuables+whereabouts=1.34 value=-0.28 variable=-0.77 varies=-0.13 vault=-0.10 vendor=0.16 vendor+address=0.05
vendor+whereabouts=-0.30 vendor+wrecking=0.11 verbatim=-0.15 verification=0.89 verify=-0.31 version=-0.14
versions=-0.23 via=-0.54 view=-0.33 viewable=-0.09 visible=-0.19 visit=0.08 voice=0.66 void=0.13 volume=0.49
vs=-0.06 w=-0.30 wait=-0.89 waive=0.57 wallet=0.46 want=-0.79 warn=-0.53 was=1.40 watch=-0.07 way=-0.64 wc=-0.12
we=1.10 web=-0.43 webhook=0.09 webp=-0.07 website=-0.12 weight=0.75 well=0.53 were=1.01 what=0.85 whatever=0.10
when=-0.22 whenever=1.53 where=0.49 whereabouts+address=-0.25 whether=-0.78 which=-0.44 whichever=0.59 while=-0.20
who=0.58 whoever=0.95 whole=0.91 whom=0.72 whose=0.33 why=0.62 width=-0.21 wiki=-0.06 wildcard=0.21 will=-0.63
win=0.87 window=-0.27 wipe=0.50 wish=0.18 wit=-0.09 with=-0.06 withhold=-0.26 within=-0.68 without=-0.11 word=1.09
work=-0.74 workflow=-0.16 workflows=-0.12 worksheet=-0.08 workspace=-0.30 would=0.97 wrap=-0.08 writable=-0.05
write=-0.45 x=-0.33 xero=-0.71 xlsx=-0.13 xml=-0.44 y=-0.15 yaml=-0.05 years=-0.37 yesterday=-0.12 yet=0.06 you=0.17
your=-0.52 yourself=-1.15 yyyy=-0.20 zero=0.60 zipfile=-0.10 zone=-0.23
`;
