export {};

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SettingConfig {
    "core.messageMode": string;
    "wulfach-ez.games": string;
    "wulfach-ez.showOdds": boolean;
    "wulfach-ez.welcomed": boolean;
    "wulfach-ez.sounds": boolean;
    "wulfach-ez.boardOpens": boolean;
    "wulfach-ez.boardPlace": object;
    "wulfach-ez.tokenFormat": number;
  }

  namespace Hooks {
    interface HookConfig {
      getItemContextOptions: (directory: object, entries: object[]) => void;
      openDetachedWindow: (id: string, opened: typeof window) => void;
      "wulfach-ez.cardClosed": (message: ChatMessage.Implementation, result: object) => void;
    }
  }

  interface FlagConfig {
    User: { "wulfach-ez": { writerTab: string; deletedUpTo: number } };
    ChatMessage: { core: { canPopout: boolean } };
    ActiveEffect: { "wulfach-ez": { mark: boolean }; core: { overlay: boolean } };
    JournalEntry: { core: { viewMode: number } };
    JournalEntryPage: { "wulfach-ez": { format: number; madeIn: number; paragraphs: string[] } };
  }
}

declare global {
  /** The names of the templates in `parts` folders, filled in by the build. */
  const TEMPLATE_PARTS: string[];
}
