ARG BASE=debian:bookworm-slim

FROM $BASE AS python
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates python3 \
 && rm -rf /var/lib/apt/lists/*

# npm is large, and is needed only to fetch what phones run with no signal.
FROM python AS build
RUN apt-get update && apt-get install -y --no-install-recommends npm python3-venv
COPY . /src
RUN python3 -m venv /opt/turfwar \
 && /opt/turfwar/bin/pip install --no-cache-dir -c /src/constraints.txt '/src[postgres]'
# What turfwar writes is for its own user alone, and that is root here.
RUN TURFWAR_DATA=/fetched /opt/turfwar/bin/turfwar install_offline \
 && chmod -R a+rX /fetched/offline

FROM python
# A fixed id, so that a new image still owns an old volume.
RUN useradd --uid 10001 --home-dir /data turfwar && install -d -o turfwar -m 700 /data
COPY --from=build /opt/turfwar /opt/turfwar
COPY --from=build /fetched/offline /opt/turfwar/offline
ENV PATH=/opt/turfwar/bin:$PATH TURFWAR_DATA=/data
USER turfwar
VOLUME /data
EXPOSE 8000
# A link, not a copy, so that a new image brings its own runtime to an old volume.
CMD ["sh", "-c", "rm -rf /data/offline && ln -s /opt/turfwar/offline /data/offline && exec turfwar serve --host 0.0.0.0"]
