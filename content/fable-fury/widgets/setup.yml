type: tool
title: Set-up checklist
module: fable-fury/setup
tables: {setup-steps: [part, step]}
