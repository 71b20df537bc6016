"""Apart from `answers.py`, because pydantic comes only with an LLM's SDK."""

from retentive.models.llm_answers import Answer


class Attempt(Answer):
    answer: str


class Marking(Answer):
    correct: bool
