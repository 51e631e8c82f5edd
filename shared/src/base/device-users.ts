import * as v from 'valibot';
import { Id } from './values';

/** Each PIN has a cookie, which goes with every request. */
export const MAX_PINS = 20;
export const MAX_DEVICE_USERS = 200;

const Amount = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9));

/** The body of `POST /auth/device`: everybody who has a PIN or an outbox on a device. */
export const DeviceUsers = v.object({
  deviceId: Id,
  users: v.pipe(
    v.array(
      v.object({
        id: Id,
        /** `new` turns the user's present sign-in into a PIN sign-in. One that is not named here ends. */
        pin: v.optional(v.picklist(['new', 'held'])),
        waiting: v.optional(v.object({ waitingOperations: Amount, waitingFiles: Amount })),
      }),
    ),
    v.maxLength(MAX_DEVICE_USERS),
    v.check((users) => users.filter(({ pin }) => pin).length <= MAX_PINS),
  ),
});
export type DeviceUsers = v.InferOutput<typeof DeviceUsers>;

/** For each user with a PIN. `ended` asks for the password, and `revoked` also wipes the user's copy. */
export const PinStates = v.object({ pins: v.record(Id, v.picklist(['valid', 'ended', 'revoked'])) });
export type PinStates = v.InferOutput<typeof PinStates>;
