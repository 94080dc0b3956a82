"""One request to the configured provider. This is slow to import, so it is imported on first use."""

import asyncio
import os
from typing import Any

from pydantic import BaseModel
from pydantic_ai import ModelHTTPError, ModelRequest, ModelResponse
from pydantic_ai.direct import model_request
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition

from casework.contracts.errors import CaseworkError
from casework.llm.completion import Completion, NoCompletion
from casework.workspace.language_model import COMPATIBLE, LanguageModel


def complete(
    settings: LanguageModel, instructions: str, data: str, shape: type[BaseModel], max_tokens: int
) -> Completion:
    """One attempt, so that every request is one that the budget has counted."""
    model = _model(settings)
    request = ModelRequest.user_text_prompt(data, instructions=instructions)
    try:
        response = asyncio.run(_send(model, request, shape, max_tokens, settings.timeout_seconds))
    except ModelHTTPError as error:
        raise NoCompletion(f"HTTP {error.status_code}", _keyless(_message(error.body), settings)) from None
    except Exception as error:  # each client has errors of its own for a server that breaks the protocol
        raise NoCompletion(type(error).__name__, _keyless(_first_cause(error), settings)) from None
    usage, cut_short = response.usage, response.finish_reason == "length"
    return Completion(
        response.text or "", usage.input_tokens, usage.output_tokens, _cost(response), cut_short
    )


def _message(body: object) -> str:
    """Providers put their explanation in `message`, or in `error`, or in one inside the other."""
    inner = body.get("error") or body.get("message") if isinstance(body, dict) else None
    return _message(inner) if inner else str(body or "")


def _first_cause(error: BaseException) -> str:
    return (error.__cause__ and _first_cause(error.__cause__)) or str(error)


def _keyless(text: str, settings: LanguageModel) -> str:
    key = os.environ.get(settings.key_variable)
    return text.replace(key, settings.key_variable) if key else text


async def _send(
    model: Model, request: ModelRequest, shape: type[BaseModel], max_tokens: int, seconds: float
) -> ModelResponse:
    parameters = ModelRequestParameters(
        output_mode="native" if model.profile.get("supports_json_schema_output") else "prompted",
        output_object=OutputObjectDefinition(shape.model_json_schema(), shape.__name__, strict=True),
    )
    async with asyncio.timeout(seconds), model:
        return await model_request(
            model,
            [request],
            model_settings={"max_tokens": max_tokens},
            model_request_parameters=parameters,
            instrument=False,
        )


def _cost(response: ModelResponse) -> float:
    try:
        return float(response.cost().total_price)
    except (LookupError, ValueError):
        return 0


def _model(settings: LanguageModel) -> Model:
    settings.check_installed()
    # Without a key of its own, a client would send a vendor's key from the environment to any server.
    key = os.environ.get(settings.key_variable) if settings.key_variable else "none"
    if not key:
        raise CaseworkError(f"Set the environment variable {settings.key_variable} for {settings.model}.")
    options: dict[str, Any] = {"api_key": key, "base_url": settings.url and str(settings.url)}

    if settings.provider == "google":
        from pydantic_ai.models.google import GoogleModel
        from pydantic_ai.providers.google import GoogleProvider

        return GoogleModel(settings.name, provider=GoogleProvider(**options))

    if settings.provider == "anthropic":
        from pydantic_ai.models.anthropic import AnthropicModel
        from pydantic_ai.providers.anthropic import AnthropicProvider

        anthropic = AnthropicProvider(**options)
        anthropic.client.max_retries = 0
        return AnthropicModel(settings.name, provider=anthropic)

    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.openai import OpenAIProvider

    openai = OpenAIProvider(**options)
    openai.client.max_retries = 0
    # Local servers know the older name of the limit on a reply's length.
    local = OpenAIModelProfile(openai_chat_supports_max_completion_tokens=False)
    return OpenAIChatModel(
        settings.name, provider=openai, profile=local if settings.provider == COMPATIBLE else None
    )
