FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 MAILYARD_DATA=/data

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt "/src[postgres]" \
    && rm -r /src \
    && useradd --create-home --uid 1000 mailyard \
    && install -d -o mailyard -g mailyard /data

USER 1000
WORKDIR /home/mailyard
VOLUME /data
EXPOSE 7860

HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import httpx; httpx.get('http://127.0.0.1:7860/health', trust_env=False).raise_for_status()"]

CMD ["mailyard", "serve", "--host", "0.0.0.0", "--port", "7860", "--openenv"]
