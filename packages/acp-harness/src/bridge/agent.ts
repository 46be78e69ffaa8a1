import { join } from 'node:path';
import { identify } from '@echo/acp';
import type { JsonObject } from '@echo/envelope';
import { asObject, asObjects } from '@echo/envelope';
import {
  type AcpPermissionHandler,
  type AcpRuntimeHandle,
  type AcpRuntimeOptions,
  type AcpRuntimeTurn,
  createAcpRuntime,
  createAgentRegistry,
  createFileSessionStore,
} from 'acpx/runtime';
import { authVariable } from '../agents.ts';
import type { AgentIdentity, BridgeSettings, StartFrame } from '../frames.ts';
import { HOST_SERVER } from '../frames.ts';
import type { McpServer } from '../options.ts';
import { overhear } from './overhear.ts';
import { withoutKeys } from './secrets.ts';

type AcpMcpServer = Extract<AcpRuntimeOptions['mcpServers'], unknown[]>[number];

/** The ACP agent, run by acpx. It is started by the first turn, whose host tools it must find there. */
export class Agent {
  /** Hears the agent's messages during a turn. What comes before one, as a session is loaded, is history. */
  listener: ((message: JsonObject) => void) | undefined;
  identity: AgentIdentity;
  /** The agent's last word on the session's settings. */
  configuration: JsonObject = {};
  readonly #settings: BridgeSettings;
  readonly #runtime: ReturnType<typeof createAcpRuntime>;
  #signInMethods: string[] = [];
  #model: string | undefined;
  #instructions: string | undefined;

  constructor(settings: BridgeSettings, hostServer: McpServer) {
    const { agent, workDir, stateDir, mcpServers } = settings;
    const store = createFileSessionStore({ stateDir: join(stateDir, 'acpx') });
    this.#settings = settings;
    this.identity = identify(undefined, agent.command[0] ?? '');
    this.#runtime = createAcpRuntime({
      cwd: workDir,
      sessionStore: { load: (id) => store.load(id), save: (record) => store.save(withoutKeys(record)) },
      agentRegistry: createAgentRegistry({ overrides: { [agent.name]: agent.command } }),
      mcpServers: Object.entries({ ...mcpServers, [HOST_SERVER]: hostServer }).map(toAcpServer),
      // What decides if the handler of a turn fails, or there is none.
      permissionMode: 'deny-all',
      // These have a gate apart from that handler. Without them the agent uses its own tools, and asks about those.
      fs: false,
      terminal: false,
    });
    overhear((message) => this.#hear(message));
  }

  /** Opens the session, or loads it by its key, and sets it up for a turn. */
  async prepare({ permissionMode, model }: StartFrame): Promise<AcpRuntimeHandle> {
    const { agent, sessionKey } = this.#settings;
    try {
      const handle = await this.#runtime.ensureSession({ sessionKey, agent: agent.name, mode: 'persistent' });
      // Each time, since an agent may change its own mode, and loads a session in its default one.
      const mode = (permissionMode === 'allow-all' && agent.unaskedMode) || agent.mode;
      if (mode) await this.#runtime.setMode({ handle, mode });
      if (model && model !== this.#model) await this.#runtime.setModel({ handle, model });
      this.#model = model;
      return handle;
    } finally {
      // This explains a failure above better than the failure does.
      this.#checkSignIn();
    }
  }

  /** ACP has no system prompt, so instructions go before a prompt: once, and again when they change. */
  newInstructions(instructions: string | undefined): string | undefined {
    const isNew = instructions !== this.#instructions;
    this.#instructions = instructions;
    return isNew ? instructions : undefined;
  }

  startTurn(
    handle: AcpRuntimeHandle,
    input: Pick<StartFrame, 'attachments'> & { text: string; signal: AbortSignal },
    onPermissionRequest: AcpPermissionHandler,
  ): AcpRuntimeTurn {
    return this.#runtime.startTurn({
      handle,
      ...input,
      mode: 'prompt',
      requestId: crypto.randomUUID(),
      onPermissionRequest,
    });
  }

  async close(): Promise<void> {
    await this.#runtime.shutdown().catch(() => {});
  }

  #hear(message: JsonObject): void {
    const result = asObject(message.result);
    if (result.protocolVersion !== undefined) {
      this.identity = identify(result.agentInfo, this.identity.agent_kind);
      this.#signInMethods = asObjects(result.authMethods).map(({ id }) => String(id));
    }
    if (result.configOptions || result.models) this.configuration = result;
    this.listener?.(message);
  }

  /** acpx has this policy too, but only its shared runtime can be given it. */
  #checkSignIn(): void {
    const methods = this.#signInMethods;
    if (this.#settings.authPolicy === 'skip' || methods.length === 0) return;
    if (methods.some((method) => process.env[authVariable(method)])) return;
    const { signIn } = this.#settings.agent;
    const needed = signIn ? signIn.key : `one of ${methods.join(', ')}`;
    throw new Error(`The agent cannot sign in: \`auth\` lacks ${needed}. If it needs no key, set authPolicy: 'skip'.`);
  }
}

function toAcpServer([name, server]: [string, McpServer]): AcpMcpServer {
  const pairs = (values: Record<string, string> = {}): { name: string; value: string }[] =>
    Object.entries(values).map(([key, value]) => ({ name: key, value }));
  if ('url' in server) return { type: server.type, name, url: server.url, headers: pairs(server.headers) };
  return { name, command: server.command, args: server.args ?? [], env: pairs(server.env) };
}
