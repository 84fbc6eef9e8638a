/** The library's windows, each loaded when it is first opened. */

export const openBuilder = async (): Promise<void> => (await import("./builder.ts")).showBuilder();

export const openBrowser = async (): Promise<void> => (await import("./browser.ts")).showBrowser();

export const openQuickCreature = async (): Promise<void> => (await import("./quick-creature.ts")).showQuickCreature();

export const openWelcome = async (): Promise<void> => (await import("./welcome.ts")).showWelcome();

export const readyFight = async (): Promise<void> => (await import("./ready-fight.ts")).readyFight();
