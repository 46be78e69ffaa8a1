schema: spec-driven

context: |
  echo takes in the events of AI coding agents, shows each session in a live workroom, and lets a person answer
  their requests. A spec holds only promises that users rely on, and names the tests that hold them.
