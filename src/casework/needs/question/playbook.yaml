need: question
describe: Get the answer to a general question
urgency: low
steps:
  - when: found.conflicting
    hand_off: policy_conflict
    note: The passages that answer this contradict each other.
  - when: found.answer
    answer: cited_answer
    with: {passage: found.answer}
  - when: found.near
    answer: closest_articles
    offers_person: true
    with: {passages: found.near}
  - hand_off: no_guidance
    say: no_guidance
    note: No approved text answers this question.
