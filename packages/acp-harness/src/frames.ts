// What the host and the bridge in the sandbox say to each other, beyond the frames of `@ai-sdk/harness/bridge`.
import type { HarnessV1PermissionMode, HarnessV1StreamPart, HarnessV1ToolSpec } from '@ai-sdk/harness';
import type { Asked, Fields, Sender } from '@echo/hook-kit';
import type { AgentProfile } from './agents.ts';
import type { McpServer } from './options.ts';

export const HARNESS_ID: string = 'acpx';
/** The MCP server as which an agent sees the host's tools. */
export const HOST_SERVER: string = 'harness';
/** Holds `BridgeSettings` as JSON. A file would be saved with the sandbox, and an MCP server's headers with it. */
export const SETTINGS_VARIABLE: string = 'ECHO_BRIDGE_SETTINGS';

export interface BridgeSettings {
  agent: AgentProfile;
  sessionKey: string;
  workDir: string;
  stateDir: string;
  authPolicy: 'fail' | 'skip';
  mcpServers: Record<string, McpServer>;
}

export interface StartFrame {
  type: 'start';
  prompt: string;
  attachments: { mediaType: string; data: string }[];
  instructions?: string;
  model?: string;
  tools: readonly HarnessV1ToolSpec[];
  permissionMode: HarnessV1PermissionMode;
  /** Whether to send `report` frames. */
  reports: boolean;
  /** It carries on a turn that another bridge left unfinished. */
  isRerun?: boolean;
}

export type HostFrame =
  | StartFrame
  | { type: 'tool-result'; toolCallId: string; output: unknown; isError?: boolean }
  | { type: 'tool-approval-response'; approvalId: string; approved: boolean }
  | { type: 'abort' | 'stop' | 'destroy' };

export type CallPart = Extract<HarnessV1StreamPart, { type: 'tool-call' }>;
export type AgentIdentity = Pick<Sender, 'agent_kind' | 'agent_version'>;

/** It brings its call along, because the stream that announced the call may have ended since. */
export interface ApprovalFrame {
  type: 'approval';
  approvalId: string;
  call: CallPart;
  agent: AgentIdentity;
  asked: Asked;
}

export type BridgeFrame = HarnessV1StreamPart | ApprovalFrame | { type: 'report'; fields: Fields };
