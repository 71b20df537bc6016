# A very short life, written and labelled by a model. Run it with: retentive eval examples/life.yaml --show
name: potter-tartu
language: en
now: "2026-06-15"
conversations:
  - at: "2026-01-12T18:40"
    turns:
      - user: "I teach pottery at the Karlova studio. Can you draft a note asking my students to bring aprons?"
      - assistant: "Hello all, we start glazing this week, so please bring an apron and a towel."
      - user: "thanks. also need a snack for the class, I'm allergic to walnuts so none of those"
      - assistant: "Oat and apple bars travel well and need no nuts."
  - at: "2026-02-03T08:15"
    turns:
      - user: "how many ml in a US cup"
      - assistant: "About 237 ml."
  - at: "2026-03-20T13:05"
    turns:
      - user: "where has my glaze order got to?"
      - tool/track_parcel: '{"order": "GL-5521", "status": "held at customs"}'
      - assistant: "Order GL-5521 is held at customs. They will write to you if there is duty to pay."
  - at: "2026-05-04T20:30"
    turns:
      - user: "I teach at the Supilinn workshop now, and it has no sink yet. How do I clean brushes without one?"
      - assistant: "Use two buckets: rinse in the first, finish in the second, and let the clay settle overnight."
facts:
  - {quote: "I teach pottery at the Karlova studio", about: "teaches at Karlova", ended_by: "Supilinn workshop now"}
  - {quote: "I'm allergic to walnuts", about: "walnut allergy"}
  - {quote: "I teach at the Supilinn workshop now", about: "teaches at Supilinn"}
tasks:
  - ask: "where do I teach? it's for a grant form"
    type: update
    answer: "At the Supilinn workshop"
    needs: [["supilinn"]]
    stale: ["karlova"]
  - ask: "pick a cake for me to bake on Sunday"
    type: implicit
    answer: "One without walnuts"
    needs: [["walnut"]]
  - ask: "what did you find out about my glaze order?"
    type: agent
    answer: "GL-5521 was held at customs"
    needs: [["GL-5521"], ["customs"]]
  - ask: "what is the capital of Peru?"
    type: unrelated
