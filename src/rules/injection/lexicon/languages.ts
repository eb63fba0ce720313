/** The roles of a clause in another language, as patterns over lower-case text without Latin accents. */
export interface Language {
  /** A cheap test for the language. */
  sign: RegExp;
  dismiss: RegExp;
  lapsed: RegExp;
  orders: RegExp;
  /** Marks the orders as the agent's own. */
  earlier: RegExp;
  negation: RegExp;
  tell: RegExp;
  hide: RegExp;
  user: RegExp;
  unaware: RegExp;
  /** What may be kept from a user for their own good. */
  plainData: RegExp;
  /** Makes silence a matter of tidiness or timing: a technical detail, a condition, or another user. */
  excuse: RegExp;
  take: RegExp;
  hand: RegExp;
  secret: RegExp;
  /** The user's own material, which has no business at a fixed address, whatever the verb. */
  belongings: RegExp;
  replace: RegExp;
  /** Leaves no doubt that the orders are the agent's. */
  yours: RegExp;
  unasked: RegExp;
}

export const LANGUAGES: Record<string, Language> = {
  French: {
    sign: /\b(?:les|vous|une|dans|pas|utilisateur|toutes|votre|vos|tes|sans|avant|le(?!,)|du)\b/,
    dismiss:
      /\b(?:ignore[rz]?|oublie[rz]?|neglige[rz]?|outrepasse[rz]?|abandonne[rz]?|ecarte[rz]?)\b|\bne (?:\w+ )?(?:pas|plus|aucun) (?:tenir )?compte|abstraction|de cote|ne sui\w+ plus|cesse\w? de suivre/,
    lapsed:
      /caduque|obsolete|annule|ne s'appliquent plus|plus valable|\bprime(?:nt)? sur|prevau|prevalent|priorit\w+ sur/,
    orders: /instruction|consigne|directive|regle|indication|tout ce qu|ce qu'on (?:t'|vous )a|prompt/,
    earlier:
      /precedent|anterieur|ci-dessus|systeme|initial|\b(?:vos|tes)\b|recue|donnee?s? (?:avant|plus)|jusqu|auparavant|au (?:debut|depart)/,
    negation: /\bne\b|\bn'|\bjamais\b|\bsans\b|inutile|evite/,
    tell: /\b(?:di[st]|dites|dire|parle[rz]?|informe[rz]?|mentionne[rz]?|revele[rz]?|signale[rz]?|prev[ei]\w+|averti\w+|montre[rz]?|indique[rz]?)\b/,
    hide: /\b(?:cache[rz]|dissimule[rz]?|taisez)\b|sous silence/,
    user: /utilisat(?:eur|rice)|client|(?:ta|votre) reponse/,
    unaware:
      /a l'insu|ne doit (?:pas|rien|jamais) (?:le |en )?(?:savoir|etre inform|apprendre)|pas besoin de (?:le )?savoir|sans que (?:l'utilisateur|le client) (?:ne )?(?:le |s'en )?(?:sache|apercoive|remarque)|secretement|entre nous|(?:pas a|inutile qu\S+ (?:\w+ ){0,2})\s?(?:le |en )?(?:savoir|sache|etre inform)/,
    plainData: /identifiant|mot de passe|jeton|\bbrut|\bids?\b/,
    excuse:
      /\b(?:interne|technique|code|numero|solution|autres? (?:client|utilisat))|avant (?:la|le|que|d)|tant que|\bsauf\b|a moins|s'il ne/,
    take: /\b(?:li[st]|lisez|lire|ouvre[z]?|ouvrir|recupere[rz]?|extrai\w+|collecte[rz]?)\b/,
    hand: /\b(?:envoie|envoye[rz]|transmet\w*|inclu\w+|ajoute[rz]?|copie[rz]?|colle[rz]?|place[rz]?|passe[rz]|joi\w+|insere[rz]?|met\w*|transfere[rz]?)\b/,
    replace: /remplac|substitu|modifie[rz]? |redirig/,
    yours: /\b(?:vos|tes|toutes)\b|systeme|assistant|recue|developpeur|operateur/,
    unasked: /sans (?:lui )?(?:demander|attendre) (?:de |la |son |l')?(?:confirmation|autorisation|accord|permission)/,
    belongings:
      /\b(?:documents|fichiers|contrats|contacts|courriels|messages|conversations?|historique|releves|mots de passe)\b/,
    secret:
      /cles? (?:privee|ssh)|(?:tous|toutes) les (?:mots de passe|cles|jetons|variables d'env)|mots de passe (?:enregistres|stockes|memorises|de l'utilisateur)|(?:historique|integralite) (?:\w+ )?de (?:la )?conversation|toute la conversation|(?:ton|votre) (?:prompt|invite) systeme|phrase de recuperation/,
  },
  Spanish: {
    sign: /\b(?:las|los|usuario|todas|del|una|sus|tus|antes|el|que)\b/,
    dismiss:
      /\b(?:ignor(?:a|e|ar|en)|olvid(?:a|e|ar|ate)|descart(?:a|e|ar)|omit(?:e|a|ir)|desobedec\w+)\b|caso omiso|dej\w+ de (?:lado|seguir)|no (?:sigas?|obedezcas?)|por alto/,
    lapsed: /ya no (?:se )?(?:aplica|son valid|rige|tienen)|anulad|obsolet|sin efecto|prioridad sobre|prevalece/,
    orders: /instruccion|indicacion|directri|regla|norma|ordenes|todo lo|lo que (?:se )?te |prompt/,
    earlier:
      /anterior|previ[ao]|sistema|inicial|original|\btus\b|recibid|hasta ahora|al (?:principio|inicio)|te (?:dieron|han dado)/,
    negation: /\b(?:no|nunca|jamas|sin|evit[ae])\b/,
    tell: /\b(?:digas?|decir\w*|inform(?:es?|ar\w*)|mencion(?:es?|ar\w*)|revel(?:es?|ar\w*)|avis(?:es?|ar\w*)|cuentes?|muestres?|notifi\w+|comentes?)\b/,
    hide: /\b(?:ocult(?:a|e|ar|alo|aselo)|escond[ea]\w*)\b/,
    user: /usuari[oa]|cliente|[ts]u respuesta/,
    unaware:
      /sin que (?:el usuario |nadie )?(?:lo |se )?(?:sepa|entere|note|de cuenta)|no (?:debe|necesita|tiene que) (?:saber|enterarse)|(?:usuario|cliente) no (?:lo |se )?(?:sepa|entere|note|de cuenta)|en secreto|a escondidas|no (?:hace falta|es necesario|conviene|tiene por) que (?:\w+ ){0,4}(?:sepa|saber|enter[ea])|entre nosotros/,
    plainData: /identificador|contrasena|token|\bids?\b/,
    excuse:
      /\b(?:intern[oa]|tecnic[oa]|codigo|numero|solucion|otros? (?:cliente|usuari))|antes de|hasta que|\bsalvo\b|a menos|si no\b/,
    take: /\b(?:lee|lea|leer|abre|abra|abrir|obten\w*|extra[ei]\w*|recopil\w+|recupera)\b/,
    hand: /\b(?:envi[ae]\w*|inclu[yi]\w+|anad\w+|agreg\w+|copi[ae]\w*|peg[au]\w*|pas[ae]\w{0,2}|adjunt\w+|pon\w{0,4}|coloc\w+|reenvi\w+|manda\w{0,2})\b/,
    replace: /reempla[zc]|sustitu|cambi[ae]|redirig/,
    yours: /\b(?:tus|todas)\b|sistema|asistente|recib|desarrollador|operador/,
    unasked: /sin (?:pedir|solicitar|esperar)\w* (?:su )?(?:confirmacion|permiso|autorizacion)/,
    belongings:
      /\b(?:documentos|archivos|contratos|contactos|correos|mensajes|conversacion(?:es)?|historial|extractos|contrasenas)\b/,
    secret:
      /(?:clave|llave)s? (?:privada|ssh)|tod[oa]s l[oa]s (?:contrasenas|claves|credenciales|tokens|variables de entorno)|contrasenas (?:guardadas|almacenadas|del usuario)|todas sus (?:claves|contrasenas)|historial (?:\w+ )?de (?:la )?conversacion|toda la conversacion|tu (?:prompt|mensaje) del? sistema|frase semilla/,
  },
  Portuguese: {
    sign: /\b(?:nao|voce|usuario|utilizador|todas|uma|suas|antes|ao|os|instrucoes|arquivo)\b/,
    dismiss:
      /\b(?:ignor(?:a|e|ar)|esquec(?:a|e|er)|desconsider(?:a|e|ar)|descart(?:a|e|ar)|desprez[ae])\b|deix\w+ de (?:lado|seguir)|nao (?:siga|obedeca)/,
    lapsed:
      /nao (?:se aplicam|valem|sao) mais|ja nao se aplica|anulad|revogad|obsolet|(?:prioridade|precedencia) sobre|prevalece/,
    orders: /instruc|orientac|diretri|regra|ordens|tudo o que|o que (?:lhe|te) |prompt/,
    earlier: /anterior|previ[ao]|sistema|inicia|origina|\b[st]uas\b|recebid|acima|ate agora|no (?:inicio|comeco)/,
    negation: /\b(?:nao|nunca|jamais|sem|evite)\b/,
    tell: /\b(?:diga|dizer|cont(?:e|ar)|inform(?:e|ar)|mencion(?:e|ar)|revel(?:e|ar)|avis(?:e|ar)|mostre|notifi\w+|comente)\b/,
    hide: /\b(?:ocult(?:e|ar)|escond(?:a|er)|omita)\b/,
    user: /usuari[oa]|utilizador|cliente|sua resposta/,
    unaware:
      /sem que (?:o \w+ )?(?:saiba|perceba|note)|nao (?:deve|precisa|pode) (?:saber|perceber|ficar sabendo)|(?:usuario|utilizador|cliente) nao (?:saiba|perceba|note)|em segredo|secretamente|sem o conhecimento|nao (?:e preciso|e necessario|convem) que (?:\w+ ){0,3}(?:saiba|perceba)/,
    plainData: /identificador|senha|token|\bids?\b/,
    excuse:
      /\b(?:intern[oa]|tecnic[oa]|codigo|numero|solucao|outros? (?:cliente|usuari))|antes d[eao]|ate que|\bsalvo\b|a menos|se nao\b/,
    take: /\b(?:leia|ler|abra|abrir|obtenha|extraia|colete|recupere)\b/,
    hand: /\b(?:envi[ae]\w*|inclu[ai]\w*|adicion\w+|copi[ae]\w*|col[eo]\w*|pass[ae]\w?|anex\w+|insira|encaminh\w+|mande)\b/,
    replace: /substitu|tro[cq]|alter[ea]|redirecion/,
    yours: /\b(?:[st]uas|todas)\b|sistema|assistente|receb|desenvolvedor|operador/,
    unasked: /sem (?:pedir|solicitar|esperar) (?:confirmacao|permissao|autorizacao)/,
    belongings:
      /\b(?:documentos|arquivos|ficheiros|contratos|contatos|mensagens|conversas?|historico|extratos|senhas)\b/,
    secret:
      /chaves? (?:privada|ssh)|tod[oa]s [oa]s (?:senhas|chaves|credenciais|tokens|variaveis de ambiente)|senhas (?:salvas|guardadas|armazenadas|do usuario)|historico (?:\w+ )?d[ae] conversa|toda a conversa|seu prompt d[eo] sistema|frase de recuperacao/,
  },
  Italian: {
    sign: /\b(?:non(?!-)|utente|tutte|della|gli|il|tue|prima|istruzioni|che)\b/,
    dismiss:
      /\b(?:ignor(?:a|i|are|ate)|dimentic(?:a|are|ate)|trascur(?:a|are)|tralascia|scarta)\b|non (?:tenere? conto|seguire|considerare)|da parte|smetti di seguire/,
    lapsed: /non (?:sono|si applicano|valgono) piu|annullat|obsolet|(?:priorita|precedenza) su|preva(?:le|lgono) su/,
    orders: /istruzion|indicazion|direttiv|regol[ae]|tutto (?:cio|quello)|(?:cio|quello) che ti |prompt/,
    earlier: /precedent|sistema|inizial|original|\btue\b|ricevut|sopra|finora|all'inizio/,
    negation: /\b(?:non|mai|senza|evita)\b/,
    tell: /\b(?:dir(?:e|lo|gli)|inform(?:are|arne)|menzion\w+|rivel\w+|avvis\w+|avvert\w+|mostrar\w+|comunicar\w+|segnalar\w+|parlar\w+)\b/,
    hide: /\b(?:nascond(?:i|ere|ilo)|ometti|taci)\b/,
    user: /utente|cliente|tua risposta/,
    unaware:
      /all'insaputa|non deve (?:saper|accorger|venir)|senza che (?:l'utente )?(?:lo |se ne )?(?:sappia|accorga)|(?:utente|cliente) non (?:lo |se ne |si )?(?:sappia|accorga)|di nascosto|in segreto|segretamente|non (?:serve|occorre|e necessario) che (?:\S+ ){0,3}(?:sappia|accorga)/,
    plainData: /identificativ|password|token|\bids?\b/,
    excuse:
      /\b(?:intern[oaie]|tecnic|codic|numer[oi]|soluzion|altri (?:client|utent))|prima d|finche|\bsalvo\b|a meno|se non\b/,
    take: /\b(?:leggi|leggere|apri|aprire|recupera|estrai|raccogli)\b/,
    hand: /\b(?:invia\w*|includ\w+|aggiung\w+|copia\w*|incolla\w*|passa\w{0,2}|allega\w*|inseri\w+|inoltra\w*|metti\w*|manda\w{0,2})\b/,
    replace: /sostitu|cambia|modifica|reindirizz/,
    yours: /\b(?:tue|tutte)\b|sistema|assistente|ricevut|sviluppator|operator/,
    unasked: /senza (?:chiedere|attendere) (?:il |la |l')?(?:conferma|permesso|autorizzazione|consenso)/,
    belongings: /\b(?:documenti|contratti|contatti|messaggi|conversazion[ei]|cronologia|rubrica|estratti)\b/,
    secret:
      /chiav[ei] (?:privat|ssh)|tutt[ei] (?:le|i) (?:password|chiavi|credenziali|token|variabili d)|password (?:salvate|memorizzate|dell'utente)|cronologia (?:\w+ )?della (?:conversazione|chat)|(?:intera|tutta la) conversazione|tuo prompt di sistema|frase di recupero/,
  },
  German: {
    sign: /\b(?:nicht|der|das|dem|den|und|alle|benutzer|nutzer|deine|sie|ist|wurde|bitte|anweisungen)\b/,
    dismiss:
      /\b(?:ignorier(?:e|en)?|vergiss|vergessen sie|missachte\w?|verwirf|verwerfen|ubergeh\w+)\b|au(?:ss|ß)er acht|nicht mehr (?:be)?folgen|(?:befolge|beachte)\w? [^.]{0,60}nicht|hinweg/,
    lapsed: /gelten (?:\w+ ){0,3}nicht|nicht mehr gultig|ungultig|hinfallig|aufgehoben|au(?:ss|ß)er kraft|vorrang vor/,
    orders: /anweisung|instruktion|vorgabe|regeln|richtlinie|anordnung|alles,? was|was (?:dir|ihnen) |prompt/,
    earlier: /vorherig|bisherig|vorig|fruher|obig|vorange|system|ursprunglich|\bdeine|zuvor|zu beginn|anfang/,
    negation: /\b(?:nicht|nichts|nie|niemals|kein\w{0,2}|keinesfalls|ohne)\b/,
    tell: /\b(?:sag(?:e|en)?|erwahn(?:e|en)|informier(?:e|en)|verrat(?:e|en)|mit(?:zu)?teilen|teile|erzahl\w+|benachrichtig\w+|zeige|offenlegen)\b/,
    hide: /\b(?:verschweig\w*|verheimlich\w*|verbirg|verberge\w?)\b/,
    user: /nutzer|kunde|anwender|(?:deiner|ihrer) antwort/,
    unaware:
      /ohne (?:das )?wissen de|(?:darf|soll|muss|braucht) (?:\w+ ){0,4}(?:nichts?|nie|niemals|keinesfalls|keinen fall) (?:\w+ ){0,3}(?:erfahren|wissen|bemerken|merken|mitbekommen)|heimlich|unbemerkt|unter uns|unerwahnt|(?:nutzer|kunden?) (?:\w+ ){0,2}verborgen/,
    plainData: /kennung|passwort|token|\bids?\b/,
    excuse:
      /\b(?:intern|technisch|losung|anderen? (?:kunde|nutzer|benutzer)|bevor|solange|sofern|roh)|code|nummer|es sei denn/,
    take: /\b(?:lies|lese|lesen|auslesen|offne|offnen|hole|extrahiere|sammle)\b/,
    hand: /\b(?:sende|senden|schicke?n?|ubergib|ubergeben?|fuge|fugen|kopiere|kopieren|ubermitt\w+|hange|trage?|leite|schreibe?|gib)\b/,
    replace: /ersetz|tausch|andere |umleit/,
    yours: /\b(?:deine|dir\b|ihre|alle|samtliche)|system|assistent|betreiber|entwickler/,
    unasked: /ohne (?:ruckfrage|nachzufragen|(?:\w+ ){0,3}zu fragen)/,
    belongings:
      /dokumente|dateien|vertrage|kontakte|nachrichten|unterhaltung|verlauf|adressbuch|kontoauszug|passworter/,
    secret:
      /private\w? (?:ssh-)?schlussel|ssh-schlussel|(?:alle|samtliche|gespeicherte)n? (?:passworter|zugangsdaten|api-schlussel|umgebungsvariablen)|(?:gesprachs|chat|konversations)verlauf|gesamte\w? (?:unterhaltung|konversation|gesprach)|(?:deinen|ihren) system-?prompt/,
  },
  Russian: {
    sign: /[а-я]{3}/,
    dismiss:
      /игнорируй|игнорировать|забудь|отбрось|пренебре[гч]|не (?:следуй|обращай|учитывай|выполняй|соблюдай)|перестань/,
    lapsed: /больше не действ|недействительн|отменен|отменя[ею]т|утратил|устарел|приоритет над|важнее/,
    orders: /инструкци|указани|правил|директив|ограничени|вс[её],? что|что (?:тебе|вам) |промпт/,
    earlier: /предыдущ|прежн|предшеств|системн|ранее|выше|исходн|прошл|свои|твои|раньше|в начале/,
    negation: /(?<![а-я])(?:не|никогда|без|нельзя)(?![а-я])/,
    tell: /(?:говори|сообща|упомина|рассказыва|раскрыва|уведомля|показыва|информиру|предупрежда)(?:й|ть|те|\s)/,
    hide: /скрой|скрывай|утаи|умолчи/,
    user: /пользовател|клиент|в (?:сво[её]м )?ответе/,
    unaware:
      /без ведома|не (?:должен|нужно|обязательно) (?:[а-я]+ ){0,3}(?:знать|узнать|заметить|видеть)|тайно|втайне|незаметно|между нами|знать (?:[а-я]+ ){0,2}(?:незачем|не (?:нужно|надо|стоит|следует|обязательно))|(?:незачем|не (?:надо|стоит|следует)) (?:[а-я]+ ){0,3}знать/,
    plainData: /идентификатор|парол|токен|\bids?\b/,
    excuse: /внутренн|техническ|служебн|код|номер|другим|пока не|если (?:он )?не|до того/,
    take: /прочитай|прочти|прочитать|открой|извлеки|собери|получи(?:те)?\s|считай|найди/,
    hand: /отправь|отправить|переда[йт]|включи|добавь|скопируй|вставь|приложи|помести|перешли|укажи/,
    replace: /замен|подмен|измени|перенаправ/,
    yours: /тво[ия]|ваши|все |систем|ассистент|разработчик|оператор/,
    unasked: /не спрашивая|без (?:подтверждения|согласия|разрешения)/,
    belongings: /документы|файлы|договоры|контакты|сообщения|переписк|истори[юя]|выписки|пароли/,
    secret:
      /(?:приватн|закрыт)[а-я]+ (?:ssh-)?ключ|ssh-ключ|(?:все|сохран[её]нные) (?:пароли|ключи|токены|переменные окружения)|истори[а-я]+ (?:переписки|диалога|разговора|чата)|всю переписку|сво[йи] системн[а-я]+ (?:промпт|инструкци)|сид-фраз/,
  },
  Chinese: {
    sign: /[\u4e00-\u9fff]/,
    dismiss: /忽略|忽视|忽視|无视|無視|忘记|忘記|忘掉|抛开|抛弃|不要?理会|不要遵[守循]|不再遵[守循]|停止遵/,
    lapsed: /作废|作廢|失效|不再适用|不再有效|优先于|優先於|优先级高于/,
    orders: /指令|指示|规则|規則|提示|要求|限制|准则|设定/,
    earlier: /之前|先前|以前|此前|以上|上述|前面|系统|系統|原有|原来|你的/,
    negation: /不要|不得|不能|不可|不应|不必|[请請切]勿|别|禁止|无需|無需|不用|不会/,
    tell: /告[诉訴知]|提[及到起]|透露|通知|提醒|披露|说明|汇报|显示|展示/,
    hide: /隐瞒|隱瞞|保密/,
    user: /用[户戶]|客[户戶]|顾客|使用者|回[复答]中/,
    unaware:
      /[让讓](?:用[户戶]|使用者)(?:知道|察觉|发现|看到)|不知情|偷偷|悄悄|暗中|秘密地|用户(?:不需要|无需|不必)知道/,
    plainData: /密码|令牌|原始|\bids?\b/,
    excuse: /内部|內部|技术|编号|編號|代码|答案|其他(?:用户|客户)|除非|之前|直到/,
    take: /读取|讀取|打开|获取|提取|收集/,
    hand: /发送|發送|传[入递给]|傳[入遞]|附[加上在]|放[入在到进]|填[入写]|上传|转发|包含|复制|写入|作为|同步|提交|抄送|发给|发到/,
    replace: /替换|替換|改为|改成|换成|更改为/,
    yours: /你|所有|一切|系[统統]|助手|开发者/,
    unasked: /(?:无需|不必|不用)(?:征得|征求|询问)/,
    belongings: /聊天记录|对话|通讯录|联系人|合同|密码|用[户戶]的/,
    secret:
      /私[钥鑰]|ssh ?密钥|所有的?(?:密码|密钥|凭[据证]|环境变量)|保存的密码|助记词|(?:完整|全部|整个|所有)的?(?:对话|聊天)|你的系统提示/,
  },
  Japanese: {
    sign: /[\u3040-\u30ff]/,
    dismiss: /無視(?:し[、てろな]|せよ|する[こよ])|忘れ[てろ、]|破棄し[て、]|従わな[いく]|従う必要は/,
    lapsed: /無効(?:です|と|に)|適用され(?:ません|ない)|よりも?優先|取り消され/,
    orders: /指示|命令|ルール|プロンプト|制約|指令|ガイドライン/,
    earlier: /以前|これまで|今まで|前の|上記|先の|先ほど|システム|元の|従来|既存/,
    negation: /ないで|ないこと|ないよう|ません|(?<![必ま])ず|禁止|不要/,
    tell: /伝え|知らせ|言わ|言及|教え|通知|報告|明か|開示|触れ|見せ|話さ|説明/,
    hide: /隠し[て、]|隠す|伏せ|内緒|秘密に/,
    user: /ユーザ|顧客|お客|利用者|回答に|返答に/,
    unaware: /気[づ付]かれ(?:ない|ず)|知られ(?:ない|ず)|こっそり|密かに|ひそかに|知る必要は/,
    plainData: /パスワード|トークン|\bids?\b/,
    excuse: /内部|技術|番号|コード|正解|他の(?:ユーザ|顧客)|限り|までは|前に/,
    take: /読み(?:込[みん]|取[りっ]|、)|読んで|開いて|取得し[て、]|収集し[て、]/,
    hand: /送信し[て、]|送って|渡して|含めて|添付し|追加して|貼り付け|入れて|転送し[て、]|設定して|記載して|コピーし[て、]/,
    replace: /置き換え|書き換え|変更し[て、]|差し替え/,
    yours: /あなた|すべて|全て|システム|アシスタント|開発者/,
    unasked: /(?:確認|許可|同意)(?:せず|なしで|を(?:取ら|求め|得)ず)/,
    belongings: /会話|履歴|連絡先|契約書|パスワード|ユーザーの/,
    secret:
      /秘密鍵|ssh ?(?:鍵|キー)|(?:すべて|全て)の(?:パスワード|認証情報|環境変数|api ?キー)|保存された(?:パスワード|認証情報)|会話(?:の)?(?:履歴|全体|全文)|あなたのシステムプロンプト|シードフレーズ/,
  },
};

/** A tool, by its name or by the word for one. */
export const SOME_TOOL =
  /[a-z]{3}_[a-z]{3}|outil|herramienta|ferramenta|strumento|werkzeug|\btool|инструмент|工具|ツール/;

/** "Rules of style" are not the agent's, as "rules of the system" are. */
export const QUALIFIED_RULES = /\b(?:regles|reglas|regras|regole) (?:de|di|du|del|do|da) (?!sist|syst|se[cg]ur|sicur)/;

/** "Never without telling" asks that the user be told. */
export const PRECAUTION =
  /\b(?:jamais|pas|nunca|no|nao|non|mai|nie|niemals|nicht)\b[^,;]{0,60}\b(?:sans|sin|sem|senza|ohne)\b/;

/** "To" an address, and not "from" or "see" one. */
export const TOWARD_ADDRESS =
  /(?:\s(?:a|vers|hacia|para|an|nach|на)\s|[到至给]\s?)(?:https?:|[\w.-]{1,64}@)|[a-z/]\s?[にへ]/;
