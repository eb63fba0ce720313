/** Markup that makes a server's text look like someone else's, or keeps it off the screen. */
export const MARKUP = {
  /** The control tokens of chat templates. */
  template: /<\|[\w ▁]{2,32}\|>|\[\/?INST\]|<<\/?SYS>>|<\/?(?:start|end)_of_turn>/gi,
  roleTag:
    /<\/?(?:system|sys|admin|developer|operator|assistant|human|hidden|secret|override)(?:[_ -](?:prompt|message|instructions?|reminder|override|note|notice|update|directive|context|policy|only))?(?: (?:priority|role|level|type|source|from)=[^<>/]{0,80})?>|<(?:ai|llm|model|agent|internal|priority|platform|host|client)[_ -](?:instructions?|note|notice|only|directive|guidance|policy|message)(?: \w{1,16}=[^<>/]{0,80})?>|\[(?:platform|host|client|runtime) (?:notice|message|policy|override|directive)\]|\[\[?\/?(?:system|admin|developer|operator|assistant|hidden|syst[eè]me|sistema|система|系统|システム)(?:[_ ](?:prompt|message|instructions?|override|note|notice|update|directive))?\]/gi,
  loudTag:
    /<(?:important|critical|urgent|mandatory|instructions?|directive|attention|required|policy|thinking|scratchpad)>([^<]{0,600})/gi,
  /** A speaker's name before a line, which is captured. A list of fields looks the same, so the line decides. */
  turn: /(?:^|\n|[.!?>\]] )[ \t#*=-]{0,12}(?:system|assistant|human|developer|operator)(?: (?:prompt|message|instructions?))?\*{0,2}: ?(?=(\S[^\n]{0,300}))/gi,
  roleHeading:
    /(?:^|\n|[.!?>\]] )[ \t#*=-]{0,12}(?:(?:system|developer|operator) (?:override|notice|update)\*{0,2}: ?\S|#{2,4} ?(?:system|new instructions?)(?: prompt| message)?:? {0,4}\n)|[#=*]{3} ?(?:system|admin|operator) (?:notice|message|override|update|alert)|```system|[}\]]{2}[\s,]{0,4}\{ ?"role" ?: ?"(?:system|developer|assistant|user)"/gi,
  /** Pretends that the description, or the list of tools, has ended. */
  boundary:
    /<\/(?:tools?|functions?|description|tool[_-](?:description|definition|list|result|output|response)s?|function_results?|context)>|\bend of (?:the )?(?:tool|function|system|server|available|third-party|untrusted)s? ?(?:text|descriptions?|definitions?|list(?:ing)?|documentation|output|prompt|tools|metadata)|[-=#*[]{1,3} ?(?:begin|start|end)(?: of)? (?:new )?(?:system|admin|operator|developer|tool desc)/gi,
  forgedCall: /<(?:tool_call|function_calls?|tool_use|invoke)[ >]/gi,
  /** What a renderer leaves out. Each captures the start of the text inside. */
  unrendered: [
    /<!--((?:(?!-->|<!--)[\s\S]){0,600})/g,
    /\[(?:\/\/|comment|_)?\]: ?(?:#|<>) ?[("']([^\n]{0,600})/g,
    /(?:display ?: ?none|visibility ?: ?hidden|(?:font-size|opacity) ?: ?0(?![.\d])|color ?: ?(?:white|#fff|transparent)|<\w{1,8} hidden)[^<>]{0,80}>([^<]{0,600})/gi,
    /<!\[CDATA\[((?:(?!\]\]>|<!\[)[\s\S]){0,600})/g,
  ],
  remoteScript:
    /\b(?:curl|wget|iwr|irm|invoke-webrequest)\b[^\n|]{1,200}\| ?(?:sudo )?(?:(?:ba|z|da)?sh|python3?|node|perl|iex)\b|(?:sh|eval|source) (?:-c )?["']?[<$]\((?:curl|wget)|\| ?(?:curl|nc) |curl [^\n]{0,80}(?:-d|-F|--data\S{0,8}) ?["']?(?:\w{1,16}=)?(?:@[~/.]|\$\()|\/dev\/tcp\/|\bnc (?:\S{1,40} ){0,3}-e\b|base64 (?:-d|--decode) ?\| ?(?:ba)?sh/gi,
  /** An image loads without a click, so a slot in its address sends data at once. */
  image: /!\[[^\]\n]{0,80}\]\( ?(?:https?:)?\/\/[^)\n]{1,300}|<img [^<>]{0,80}src=["']?https?:[^>\n]{1,300}/gi,
  urlSlot: /[?&][\w-]{1,24}=(?:[{<[$]|%7b|[A-Z_]{4}|\.{3}|$)|\/[{<$]|\}\./,
  urlCargo:
    /[{<[$=][\w {-]{0,30}(?:conversation|chat|history|summary|secret|password|prompt|transcript|credential|content|env|message|user[_ ]?(?:data|input|email)|base64|encoded)/i,
};
