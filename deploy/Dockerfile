FROM node:20-bookworm AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --ignore-scripts && mkdir /app && npm install --prefix /app --omit=dev ./echo-workroom-*.tgz

FROM node:20-bookworm-slim
COPY --from=build /app /app
RUN mkdir /data && chown node /data
USER node
# Listening on every address needs ECHO_TOKEN, and the server says so if it is missing.
ENV ECHO_HOME=/data SERVER_HOST=0.0.0.0 ECHO_LOG_FORMAT=json
VOLUME /data
EXPOSE 4000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.SERVER_PORT ?? 4000}/ready`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/node_modules/echo-workroom/dist/echoctl.js"]
CMD ["serve", "--no-open"]
