import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'ai';
import { type Access, addressOf, fetchDirectly } from './access.ts';

/** `limitField` is the name of the output limit in Chat Completions. */
export function languageModel(access: Access, name: string, limitField: string): LanguageModel {
  // The key is always given: left out, the environment's own would be sent to a player's address.
  const options = { apiKey: access.apiKey, baseURL: addressOf(access), fetch: fetchDirectly };
  switch (access.provider) {
    case 'anthropic':
      return createAnthropic(options)(name);
    case 'openai':
      return createOpenAI(options).responses(name);
    case 'google':
      return createGoogleGenerativeAI(options)(name);
    case 'openai-compatible':
      return createOpenAICompatible({
        ...options,
        name: 'compatible',
        includeUsage: true,
        supportsStructuredOutputs: true,
        transformRequestBody: ({ max_tokens: limit, ...body }) => ({ ...body, [limitField]: limit }),
      })(name);
  }
}
