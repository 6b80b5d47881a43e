title: How a wish turns out
columns:
  name: {type: text, label: Result}
  when: {type: markdown, label: Your total is}
  effect: markdown
rows:
  - name: Permanent
    when: At least [[formula:permanent_multiple]] times the total opposition
    effect: The wish becomes part of Faerie Land for good. Gain [[formula:knowledge_step]] or more Knowledge.
  - name: Temporary
    when: Higher than the opposition
    effect: The wish is true until you let it go.
  - name: Failed
    when: Lower
    effect: Nothing changes.
  - name: Barred
    when: Lower, and you played Doom from your hand
    effect: The wish fails, and you may never try it again. Gain [[formula:knowledge_step]] Knowledge.
