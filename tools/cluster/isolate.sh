#!/usr/bin/env bash
# The first process in the cluster's namespaces. Usage: isolate.sh BUSYBOX NODE_IP COMMAND...
# Private mounts keep the kubelet's files, control groups and kernel settings off the host.
set -euo pipefail
busybox=$1 node_ip=$2

"$busybox" ip link set lo up
"$busybox" ip address add 10.96.0.1/32 dev lo
"$busybox" ip link add cni0 type bridge
# Without an address of its own the bridge takes a pod's, and drops packets whenever that changes.
"$busybox" ip link set cni0 address 02:00:00:00:00:01
"$busybox" ip address add "$node_ip/16" dev cni0
"$busybox" ip link set cni0 up
"$busybox" ip route add 10.96.0.0/16 dev cni0

for folder in /run /var/lib /var/log /usr/libexec; do mount -t tmpfs tmpfs $folder; done
mount --make-rshared /var/lib

# The kubelet insists on these values, so it is shown files that hold them.
for setting in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
  kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
  file=$(mktemp -p /run)
  echo "${setting#*=}" >"$file"
  mount --bind "$file" "/proc/sys/${setting%=*}"
done

filesystem=$(stat --file-system --format=%T /sys/fs/cgroup)
umount -R /sys/fs/cgroup
if [[ $filesystem == cgroup2fs ]]; then
  mount -t cgroup2 cgroup2 /sys/fs/cgroup
  # A group that hands controllers down may hold no process, so ours move to a leaf.
  mkdir /sys/fs/cgroup/system
  echo $$ >/sys/fs/cgroup/system/cgroup.procs
  sed 's/\S\+/+&/g' /sys/fs/cgroup/cgroup.controllers >/sys/fs/cgroup/cgroup.subtree_control
else
  mount -t tmpfs tmpfs /sys/fs/cgroup
  # Without the systemd hierarchy containerd cannot see OOM kills.
  for options in cpu cpuacct cpuset memory devices freezer blkio pids none,name=systemd; do
    mkdir "/sys/fs/cgroup/${options#*=}"
    mount -t cgroup -o $options cgroup "/sys/fs/cgroup/${options#*=}"
  done
fi

# No exec: as process 1, this shell reaps the containers' orphans.
"${@:3}" &
wait $!
