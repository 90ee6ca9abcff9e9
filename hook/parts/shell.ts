export { isAllowed } from '../../core/lifecycle/shell/allow';
export { findConfirmation } from '../../core/lifecycle/shell/confirm';
