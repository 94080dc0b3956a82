# Untested: see docs/operations.md.
FROM python:3.12-slim
RUN pip install --no-cache-dir uv
WORKDIR /opt/casework
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY src src
RUN uv sync --locked --no-dev --no-editable --all-extras --no-cache

ENV PATH=/opt/casework/.venv/bin:$PATH CASEWORK_CACHE_DIR=/var/cache/casework CASEWORK_DATA_DIR=/data
RUN useradd --create-home casework && install -d -o casework /data /workspace /var/cache/casework
USER casework
# The models, and the PostgreSQL that scenario runs and backups use, so that a container fetches nothing.
RUN python -c "from casework import encoder; from casework.site.postgres import programs; encoder.fetch(); programs.install()"

WORKDIR /workspace
ENTRYPOINT ["casework"]
CMD ["serve", "--host", "0.0.0.0"]
