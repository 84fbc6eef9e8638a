export async function drawProposal(_message: ChatMessage, _body: HTMLElement): Promise<void> {}
