export { awakeNow } from '@echo/client';
export type { Adapter } from './adapter.ts';
export { askPerson, type EventChannel, type WaitEnd } from './ask/ask-person.ts';
export { choiceId, questionId, toFormQuestion } from './ask/form.ts';
export { denialReason, type PermissionRequest, permissionRequest, type Question } from './ask/permission-request.ts';
export {
  type Configuration,
  type Environment,
  expandTilde,
  isProxied,
  loadConfiguration,
  PROXIED,
  readSettingLines,
  type SettingLine,
  saveSettings,
} from './configuration.ts';
export { digest } from './digest.ts';
export { fileSize, listFolder, readJsonObject, readText, removeFile, writeAtomically } from './files.ts';
export { sweepCallRecords } from './hook/call-record.ts';
export { askAtGate, isGated } from './hook/gate.ts';
export type { Ask, HookContext, HookProgram, HookResult, Watch } from './hook/handler.ts';
export { PROBE, type ProbeReport, probe } from './hook/probe.ts';
export { homeOfHook, runHook } from './hook/run-hook.ts';
export { hungMarkPath, SCRIPT_ROUTE } from './hook/script-call.ts';
export { type ScriptedAgent, ScriptHooks } from './hook/script-hooks.ts';
export { attemptIn, logError } from './hook-log.ts';
export { commandHooks } from './install/command-hooks.ts';
export {
  ASKING_HOOK_SECONDS,
  hookCommand,
  OBSERVING_HOOK_SECONDS,
  observingCommand,
  pipeableHookCommand,
} from './install/hook-command.ts';
export type { Handlers, HookEntry } from './install/hook-entries.ts';
export {
  type HookFolders,
  hookFilePath,
  hookFileState,
  installHookFile,
  refreshHookFiles,
} from './install/hook-files.ts';
export { hookScriptPath } from './install/hook-script.ts';
export type { Change, Connection, Integration, SetupProblem, Target } from './install/integration.ts';
export { stableNodePath } from './install/node-path.ts';
export { hasRecord, listRecords, readRecord, removeRecord, writeRecord } from './install/records.ts';
export { openSettings, readSettings, SettingsError } from './install/settings-file.ts';
export { findGitBash, launchOf } from './install/shells.ts';
export { BackgroundSender } from './long-running/background-sender.ts';
export { type Asked, Reporter } from './long-running/reporter.ts';
export { within } from './long-running/within.ts';
export { isFull, toLine } from './send/batches.ts';
export { hookEndpoint } from './send/hook-endpoint.ts';
export { loopbackTransport } from './send/loopback-transport.ts';
export { Spool } from './send/spool.ts';
export { agentPid, endOfGoneAgent, isRunning, watchAgent, watchProcess } from './session-state/agent-process.ts';
export type { NotedTurn } from './session-state/noted-turn.ts';
export { closeCalls, type OpenCall, OpenCalls } from './session-state/open-calls.ts';
export { isThisNamespace, pidNamespace } from './session-state/pid-namespace.ts';
export { sessionFolder, sweepSessionFolders } from './session-state/session-folder.ts';
export {
  allowsSnapshots,
  endGoneSessions,
  type LocalSession,
  localSessions,
  noteProcess,
  noteReceiver,
  processNotesIn,
} from './session-state/session-processes.ts';
export { type AgentPart, keepSign, signedAt, signPath } from './signs.ts';
export type { HookSteering, Steered } from './steering/at-hook.ts';
export {
  allowSteering,
  consentFor,
  forbidSteering,
  hasDamagedConsent,
  readConsents,
  STEERING_FILE,
  serverUrlOf,
  steeringKeyFor,
} from './steering/consent.ts';
export type { Driver, DriverContext } from './steering/driver.ts';
export { steerInProcess } from './steering/in-process.ts';
export { noteReply, notesForModel } from './steering/note-reply.ts';
export { callRelay, isOwnFolder, relaySocketPath } from './steering/relay-socket.ts';
export { findResumeOrder, type LeftOrder, leaveResumeOrder } from './steering/resume-order.ts';
export { SteeredSession } from './steering/steered-session.ts';
export { focusPane, type Pane, runsInPane, withTerminal } from './steering/terminal.ts';
export { withdrawAbilities } from './steering/withdraw.ts';
export { system } from './system.ts';
export { uncompressedPath } from './transcripts/decompress.ts';
export { firstRecord, followForHook, parseRecords, readLines, readTail } from './transcripts/follow.ts';
export {
  BOOKKEEPING,
  type History,
  hasJsonLinesName,
  pastPlaceOf,
  readRecords,
  type Skip,
  skipBadCounts,
} from './transcripts/history.ts';
export { callEvent, type Fields, idFrom, restOf, type Sender, titleOf, toEnvelope } from './translate/envelopes.ts';
export { asCount, asId, asText, contentText } from './translate/payload.ts';
export { type Place, placeOf } from './translate/place.ts';
export { findProject } from './translate/project.ts';
export { absolutePath, previewFile } from './translate/tool-files.ts';
export { diffReplacement, diffTexts, formatDiff, type Hunk } from './translate/unified-diff.ts';
