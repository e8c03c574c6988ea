FROM python:3.13-slim
RUN apt-get update && apt-get install -y --no-install-recommends g++ libatomic1 libportaudio2 \
    && rm -rf /var/lib/apt/lists/*
COPY . /source
RUN pip install --no-cache-dir --prefer-binary "/source[home]"
ENV XDG_CACHE_HOME=/data/cache XDG_DATA_HOME=/data/cache XDG_CONFIG_HOME=/data/config
EXPOSE 10700
CMD ["/source/script/add-on"]
