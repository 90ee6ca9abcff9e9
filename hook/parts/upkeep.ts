export { initProject } from '../../host/init-project';
export { pruneState } from '../../host/state/prune';
