FROM python:3.13-slim

COPY . /source
RUN pip install --no-cache-dir -c /source/constraints.txt "/source[server,postgres]" \
    && rm -r /source \
    && useradd --create-home --home-dir /data retentive

# The store and the downloaded models both live under /data.
USER retentive
VOLUME /data
ENV RETENTIVE_URL=/data/memory.db
EXPOSE 8765
HEALTHCHECK CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8765/health')"]
ENTRYPOINT ["retentive"]
CMD ["serve", "--host", "0.0.0.0"]
