type: tool
tables:
  setup-steps: [part, step]
