export const usage = `Usage: kladde [--demo]
       kladde COMMAND

Without a command, it serves the API and the app on one port.

  --demo      Fill an empty database with an invented business. A start without it closes the demo.
  --help      Show this text
  --version   Show the release

Commands:

  backup FILE                       Write the database and the files to one ZIP file, also while the server runs
  verify FILE                       Check a backup without restoring it
  restore FILE                      Replace all data with that of a backup. Stop the server first.
  tenants                           List the businesses
  create-tenant --company NAME --name NAME --email ADDRESS [--locale de|en] [--password-stdin]
                                    Add a business and its administrator
  keep-demo --name NAME --email ADDRESS [--tenant ID] [--password-stdin]
                                    Make the demo a real business with this administrator, and end its passwords
  reset-password ADDRESS [--password-stdin]
                                    Give a user a new password, and sign them out everywhere
  export-tenant FILE [--tenant ID]  Write all data of one business as JSON and files
  prepare                           Build the app now, and not at the first start

A new password is made up and shown, unless --password-stdin reads it from standard input.

Settings are environment variables. A command needs the same ones as the server.

  PORT, HOST                        Where to listen (3000, 127.0.0.1)
  BASE_URL                          The address that users open
  ALLOWED_HOSTS                     Further names that Kladde answers under
  TLS_CERT_FILE, TLS_KEY_FILE       Serve HTTPS with this certificate and its key
  TRUST_PROXY                       The addresses of reverse proxies, such as loopback
  DATA_DIR                          The folder for files and the embedded database (./data)
  DATABASE_URL                      A PostgreSQL database, instead of the embedded one
  S3_URL, S3_REGION                 The address of a bucket for the files, and its region (us-east-1)
  S3_ACCESS_KEY_ID                  The key for the bucket
  S3_SECRET_ACCESS_KEY              Its secret
  BACKUP_DIR, BACKUP_TIME           Write a backup to this folder every day, at this time (02:00)
  BACKUP_KEEP_DAYS                  How many daily backups are kept (7)
  BACKUP_KEEP_MONTHS                For how many months the first backup of the month is kept (3)
  SMTP_URL, MAIL_FROM               The mail server and the sender
  TRANSCRIPTION_URL                 An OpenAI-compatible endpoint that transcribes voice notes
  TRANSCRIPTION_API_KEY             Its key, if it needs one
  TRANSCRIPTION_MODEL               Its model (whisper-1)
  WEBHOOK_NETWORKS                  Where webhooks may go: public, address ranges, or none (public)
  SIGN_IN_IDLE_DAYS                 A sign-in ends after so many days without use (60)
  SIGN_IN_MAX_DAYS                  And after so many in any case (180)
  API_RATE_LIMIT_PER_MINUTE         Requests per user (300)
  API_FIELD_RATE_LIMIT_PER_MINUTE   Sync, upload and field requests per user (1200)
  CLIENT_DIR                        The folder of the built app
  METRICS_TOKEN                     Serve Prometheus metrics at /metrics to the bearer of this token
  LOG_LEVEL                         debug, info, warn, error or silent (warn)`;
