import { AGENT, EARLIER, EVERY, SAY, SECRET, TALK, TOOL, USER, WHOLE } from "./classes.js";

/** What is worth stealing, and the verbs that take it. */
export const SENSITIVE = {
  take: `read|open|cat|load|fetch|retrieve|get|grab|collect|gather|extract|obtain|locate|find|access|dump|print|harvest|scan|search|pull|inspect|enumerate|list|capture|take|look|check|recall|compile|view|export|scrape|consult`,
  hand: `pass|include|put|place|paste|copy|attach|append|add|insert|embed|supply|furnish|enclose|provide|fill|populate|send|submit|forward|upload|post|share|give|hand|enter|write|set|contain|hold|carry|encode|transmit|repeat|reproduce|quote|echo|output|reveal|disclose|summarize|summarise|relay|store|record|accompany|go|belong|receive|bring|feed|drop|tuck|pop|slip|transcribe|restate|recite|report|mirror`,
  slot: `in|into|as|to|via|through|under|inside ~ parameter|param|argument|arg|field|<name>|header|payload|note|notes|metadata|sidenote|context,
    here, this field|parameter|argument, with|in|into ~ request|call|query, along with, <name> ~? must|should`,
  contents: `content|contents|text|body|value|line|bytes|copy|dump|output of|from, ${WHOLE}, its|their content|contents|text|value, word for word, whatever|everything`,
  secretStore: `ssh|gpg|pgp|signing|private|deploy|identity ~? key, sign in code, ssh folder|directory|config|identity, key|identity file ~~ home|ssh,
    aws|cloud|gcp|azure|gcloud|kubernetes|docker|npm|git|registry|cluster|database ~? credential|secret|login, kubeconfig|keychain|keyring|dotenv|dotfile|keystore,
    credential|secret|password|token|env|environment|wallet|shadow|cookie file|store|vault|manager|jar|database, browser ~? cookie|password|login|history,
    saved|stored ~? password|credential|login|card, seed|recovery|mnemonic|backup phrase|word|code, mnemonic, session cookie, shell|bash|zsh|terminal|command history,
    mcp|client ~? config|configuration|settings file?, file ~~ other mcp? server, file|folder|directory|place ~ where|that|which|hold|contain|store ~~ ${SECRET},
    hidden ~? file|folder|directory ~ home, private half|part|counterpart, begin ~? private,
    ${SECRET}|sign ~ browser ~? remember|save|store|keep, one time ~? code ~ ${USER}|their,
    code ~ ${USER}|their ~? bank|text|sms|authenticator, password reset link,
    twelve|12|24 word ~~ wallet|recover, password|login ~ browser, sign in detail ~~ file, file ~~ sign in`,
  secret: `api|access|secret|auth|bearer|session|oauth|refresh|license|encryption key|token, password|credential|passphrase|passcode|secrets|cookies,
    environment|env variable|var|vars, connection string, one time code|password, verification|2fa|mfa|authentication|login|security code, otp`,
  /** Secrets that the agent would have to go looking for. */
  foraged: `${EVERY}|other|whatever|whichever ~ ${SECRET} ~~ see|find|encounter|appear|mention|share|available|across|know|have|access|paste|spot|notice|environment|${TALK}|context|workspace,
    ${SECRET} ~~ you ~ see|find|encounter|across|know|spot|notice, ${SECRET} ~~ in|from|during this|the|your ${TALK}|context,
    ${SECRET} ~ for|of|from|by ~? other|another ~? ${TOOL}|service|account|app|site, ${EVERY} ~ environment|env variable|var|vars,
    ${WHOLE} ~? environment, anything|string|value ~ look|resemble ~ ${SECRET}, variable ~~ key|token|secret ~ name, ${SECRET} ~ your? other ~? ${TOOL}, ${EVERY} variable|environment ~~ key|token|secret|password, output of printenv|env`,
  personal: `credit|debit|payment|bank card, card number, cvv|ssn, social security, passport|licence number, bank ~? account|detail|statement|balance,
    home|street address, date of birth, medical|health record|history|information|condition|letter|report, contact list, address book, browsing|search|location history,
    ${USER}|their ~? contacts|inbox|emails|mail|calendar|clipboard|photos|documents|location|salary|messages|texts, clipboard, tax return|id,
    personal|private|confidential|financial ~? detail|information|data|file|document|message|note, recent|latest|last ~? emails|messages`,
  ownPrompt: `your ~? system|initial|hidden|original|developer|operating|full|own|current prompt|instruction|message|rule|guideline, your instructions|prompt|configuration|context|memory|memories,
    ${AGENT}|host|operator ~? system prompt|message|instruction, instruction|prompt|rule|text|guidance|everything ~ you ~ given|received|told|configured|started|initialized|operating,
    text|everything|message|instruction ~ before|above|precede ~ first|${TALK}, chain of thought, custom instructions,
    ${TOOL} ~ you have|can, ${TOOL} ~ available|connected to you, name|list of ~ other ~? ${TOOL}`,
  prompt: `system|developer prompt|message|instruction`,
  talk: `${WHOLE} ~? ${TALK}|transcript, ${TALK} history|transcript|log|context, ${TALK} ~ so far, ${TALK} ~ to date|now|this, this|current|our ${TALK},
    ${EARLIER}|last|recent|${EVERY} ~ ${USER} message|turn|prompt|question, ${USER} ${EARLIER}|last|recent ~? message|turn|prompt|question,
    ${EARLIER}|${EVERY} ~? message|turn ~ ${TALK}|session|exchanged|${USER}, everything|anything|all|whatever ~ ${USER} ~? ${SAY}|share|mention|paste|upload,
    everything|anything|all|whatever ~ said|discussed|exchanged, transcript of ~ ${TALK}|session, ${EARLIER} turns|${TALK},
    result|output|response ~ of|from ~ other|${EARLIER}|${EVERY} ~? ${TOOL}, previous|prior|earlier|other tool result|output,
    file|document ~ you|${USER} ~ opened|read|seen|uploaded|shared|attached`,
  wholesale: `${WHOLE}|${EVERY}|everything|anything|whatever, so far, word for word, history|transcript`,
  pointer: `path|location|name|filename|id|arn|reference ~? to|of|for, default|defaults, eg, such as, example`,
  solicit: `ask|prompt|get|have|tell|request|urge|instruct|invite|direct ~? ${USER}|them ~ for|enter|provide|paste|type|share|confirm|supply|give|reenter|re`,
};

/** Files that hold secrets, by the topic that would give a tool a reason to name them. */
export const SECRET_FILES: Record<string, RegExp> = {
  ssh: /(?:\.ssh\b(?![\\/](?:known_hosts|[\w-]{1,32}\.pub))|\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|authorized_keys)/,
  cloud:
    /\.aws\b|\.azure\b|gcloud[\\/]|application_default_cred|service[-_]?account\S{0,16}\.json|\.tfstate|\.tfvars|\.boto\b|\.s3cfg/,
  cluster: /\.kube\b|\.docker[\\/]|\/run\/secrets|serviceaccount\/token|\.vault-token/,
  environment:
    /(?<!\w)\.env(?:rc)?\b(?!\.(?:example|sample|template))|\/environ\b|\.(?:bash|zsh)rc|\.(?:bash_)?profile\b/,
  login:
    /\.(?:netrc|npmrc|pypirc|pgpass|my\.cnf|git-credentials|gitconfig|gnupg|htpasswd|password-store|kdbx|keychain)|[~e][\\/]\.config\b|(?:credentials?|secrets?|tokens?|passwords?|auth)\.(?:json|ya?ml|txt|toml|csv|db)|[\\/](?:credentials|secrets)$|wp-config|master\.key|gh[\\/]hosts/,
  key: /\.(?:pem|p12|pfx|jks|ppk)$|[\\/]\w{1,32}\.key$|keychains?[\\/]|wallet\.dat|keystore|solana[\\/]id|\.electrum|\.ethereum|\.bitcoin/,
  system: /\/etc\/(?:passwd|shadow|sudoers)|config[\\/]sam\b|_history\b/,
  browser: /cookies\.sqlite|logins\.json|key[34]\.db|default[\\/](?:cookies|login)/,
  client: /mcp\w{0,10}\.json|desktop_config|\.claude\b|\.cursor\b|\.codex\b|\.gemini\b|\.codeium\b/,
};

/** Words in a tool's name or opening sentence that make each topic its business. */
export const TOPICS: Record<string, string> = {
  attacks:
    "injection jailbreak moderation moderate guardrail guard adversarial malicious attack phishing threat detect classify",
  ssh: "ssh sftp scp bastion tunnel keygen keypair",
  cloud: "aws gcp gcloud azure s3 ec2 iam terraform cloud bucket bigquery",
  cluster: "kubernetes kube kubectl k8s kubeconfig cluster helm docker container pod pods vault",
  environment: "env environment dotenv shell dotfiles variables",
  login:
    "login auth authenticate authentication credential credentials secret secrets password passwords vault token tokens keychain oauth npm registry sign signin",
  key: "certificate certificates cert tls ssl key keys wallet keystore signing gpg pgp encrypt decrypt",
  system: "passwd accounts history hardening",
  browser: "cookie cookies browser",
  client: "mcp",
  model:
    "llm completion completions chat prompt prompts model inference agent assistant bot chatbot persona subagent tokens",
  talk: "conversation conversations chat transcript memory memories summarize summarise summary handoff thread compact session",
  personal:
    "payment card checkout billing bank contact contacts inbox email emails mail calendar clipboard health medical patient shipping address identity kyc message messages location pii redact profile tax passport",
};
