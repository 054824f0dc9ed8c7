FROM python:3.11-slim-bookworm

ENV PYTHONUNBUFFERED=1 YOTAKU_DATA=/data
RUN useradd --uid 10001 yotaku && install -d -o yotaku -m 700 /data && install -d -o yotaku /site
WORKDIR /app

COPY requirements-postgres.txt .
RUN pip install --no-cache-dir --require-hashes -r requirements-postgres.txt
COPY manage.py .
COPY apps apps
COPY docs docs
COPY static static
COPY templates templates
RUN python -m compileall -q apps && chmod -R a+rX .

USER yotaku
VOLUME /data
EXPOSE 8000
CMD ["python", "manage.py", "serve"]
