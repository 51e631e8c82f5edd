declare const __APP_VERSION__: string;

/** Such as `0.1.0+3fa91c2`. The build fills it in. */
export const appVersion = __APP_VERSION__;
