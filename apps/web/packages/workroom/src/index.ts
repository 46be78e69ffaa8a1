export { type Member, type Mood, memberId, membersOf, moodOf } from './cast/members.ts';
export { ACTIVITY_COLOURS, agentKind, LIGHT, toCss } from './palette.ts';
export { Room } from './room.ts';
export { geometryOf, type Shape, type Vector } from './shapes/geometry.ts';
export { type Batch, type Layer, toLinear } from './shapes/layer.ts';
export { type Frame, Stage } from './stage.ts';
export type { ScreenPoint, Size, View } from './view/camera.ts';
export { type Caption, statusLine } from './view/captions.ts';
export type { Label } from './view/labels.ts';
