# From the folder above: docker build -f deploy/Dockerfile -t kladde .
FROM node:22-bookworm-slim AS pack
WORKDIR /source
COPY . .
RUN mkdir /packed && npm pack --silent --pack-destination /packed

FROM node:22-bookworm-slim
COPY --from=pack /packed /packed
RUN npm install --global /packed/kladde-*.tgz \
 && npm cache clean --force \
 && install -d -o node -g node -m 700 /data /backups /var/cache/kladde

USER node
WORKDIR /data
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data BACKUP_STORE=/backups/daily XDG_CACHE_HOME=/var/cache/kladde
RUN kladde prepare

VOLUME /data /backups
EXPOSE 3000
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["kladde"]
