
name: tiny
title: Tiny
period: the last two weeks
guidance: Rate the participant alone.
scales:
  score:
    question: How often?
    levels:
      - {label: never, anchor: Not at all.}
      - {label: sometimes, anchor: Several days., cues: [sometimes], times_a_week: 0}
      - {label: often, anchor: Most days., cues: [often], times_a_week: 3.6}
      - {label: always, anchor: Every day., cues: [always], times_a_week: 6}
outcome:
  rule: total
  cutoff: 5
  bands: [{name: low, start: 0}, {name: high, start: 5}]
small_talk:
  - {question: What do you grow in the garden?, answer: Beans and roses.}
items:

  - id: sleep
    name: sleep
    symptom: trouble with sleep
    statements: [I have trouble with sleep.]
    questions: ["How is your sleep?"]
    examples:
      - {question: "How is your sleep?", answer: My sleep is fine., stance: absent}
      - {question: "How is your sleep?", answer: My sleep is often bad., stance: present,
          scores: {score: 2}}

  - id: mood
    name: mood
    symptom: trouble with mood
    statements: [I have trouble with mood.]
    questions: ["How is your mood?"]
    examples:
      - {question: "How is your mood?", answer: My mood is fine., stance: absent}
      - {question: "How is your mood?", answer: My mood is often bad., stance: present,
          scores: {score: 2}}

  - id: appetite
    name: appetite
    symptom: trouble with appetite
    statements: [I have trouble with appetite.]
    questions: ["How is your appetite?"]
    examples:
      - {question: "How is your appetite?", answer: My appetite is fine., stance: absent}
      - {question: "How is your appetite?", answer: My appetite is often bad., stance: present,
          scores: {score: 2}}

  - id: energy
    name: energy
    symptom: trouble with energy
    statements: [I have trouble with energy.]
    questions: ["How is your energy?"]
    examples:
      - {question: "How is your energy?", answer: My energy is fine., stance: absent}
      - {question: "How is your energy?", answer: My energy is often bad., stance: present,
          scores: {score: 2}}
